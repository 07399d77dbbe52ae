package qcam

import "github.com/go-gl/mathgl/mgl64"

// OrbitPart is the direction and zoom that the player has chosen, with their settings.
type OrbitPart struct {
	Config  OrbitConfig
	State   Orbit   `tune:"-"`
	BaseFOV float64 `tune:"-"` // the Config.FOV that State began from; a new one resets the zoom
	Looked  bool    `tune:"-"` // the player turned it on this tick
}

// Look points the orbit, before the first update or after it, as if the player had turned it.
// The pitch stays within the orbit's limits. Call [Camera.Cut] too, and nothing eases.
func (c *Camera) Look(toward Angles) error {
	check := checker{code: InvalidState}
	check.number("yaw", toward.Yaw)
	check.number("pitch", toward.Pitch)
	if check.issues != nil {
		return check.issues[0]
	}
	c.start(mgl64.Vec3{})
	c.Orbit.State.Angles, c.behind.left = toward, 0
	c.Orbit.State.Update(c.Orbit.Config, Look{}, 0)
	return nil
}

// turnOrbit turns and zooms the orbit by this tick's input.
func turnOrbit(c *Camera) {
	orbit := &c.Orbit
	if orbit.BaseFOV != orbit.Config.FOV && orbit.Config.Validate() == nil {
		orbit.BaseFOV, orbit.State.FOV = orbit.Config.FOV, orbit.Config.FOV
	}
	turned, stick := c.turnedOrbit(&c.Context.Input, c.Context.DT)
	if Active(c, "stick", &c.Stick) {
		c.Stick.State = stick
	}
	orbit.Looked = turned.Angles != orbit.State.Angles
	orbit.State = turned
}

// turnedOrbit returns what input makes of the orbit and the stick, without changing them.
func (c *Camera) turnedOrbit(in *CameraInput, dt float64) (Orbit, Stick) {
	state, config, preferences := c.Orbit.State, c.Orbit.Config, c.Preferences
	shown, _ := c.Manager.Winner()
	scale := c.lookScale(shown)
	config.MouseSpeed *= scale
	config.StickSpeed *= scale * preferences.StickSensitivity
	config.DeadZone = preferences.deadZone(config.DeadZone)
	var look Look
	zooms := !shown.hidesOrbit() || shown.ID == c.Manager.idOf(sideOnMode)
	if zooms && (!works(&c.OrbitShape) || !c.OrbitShape.Config.WheelSetsLength) {
		look.Zoom = in.Wheel * c.ZoomSpeed
	}
	if !shown.hidesOrbit() && c.Locked == 0 { // while locked, the same motion picks the next enemy
		look.Mouse, look.Stick = preferences.Mouse(in.Mouse), preferences.inverted(in.Stick)
	}
	if shown.ID == c.Manager.idOf(topDownMode) { // it has a pitch of its own
		look.Mouse[1], look.Stick[1] = 0, 0
	}
	stick := c.Stick.State
	if works(&c.Stick) {
		pitching := config
		pitching.StickSpeed *= preferences.vertical()
		look.Stick = stick.shape(&c.Stick.Config, &pitching, state.Pitch, DeadZone(look.Stick, config.DeadZone), elapsed(dt))
		config.DeadZone = 0
	}
	state.update(config, look, preferences.vertical(), dt)
	return state, stick
}

// hidesOrbit reports whether the mode looks its own way, so that the player could not see the orbit turn.
func (m *ModeSpec) hidesOrbit() bool { return m.Walking == WalkHeld || m.Walking == WalkByView }

// lookScale multiplies look speed, so that the same motion of the hand moves the
// picture as far across the screen as it does at the starting field of view.
func (c *Camera) lookScale(shown ModeSpec) float64 {
	config, fov, factor := &c.Orbit.Config, c.extras.lens(c.Orbit.State.FOV), 1.0
	if shown.Walking == WalkAiming {
		fov, factor = shown.FOV, c.widthFactor()
	} else if !c.Preferences.LookFollowsZoom {
		return 1
	}
	usual := c.extras.lens(clamp(config.FOV, config.MinFOV, config.MaxFOV))
	if !validFOV(fov) || !validFOV(usual) {
		return 1
	}
	return halfTangent(fov) / factor / halfTangent(usual)
}
