package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// behind is the turn that the player asks for with [CameraInput.Recentre].
type behind struct {
	turn    Angles  `save:"turn"`    // the whole of it
	left    float64 `save:"left"`    // seconds
	seconds float64 `save:"seconds"` // in all

	feet   mgl64.Vec3 `save:"feet"`   // on the last tick
	walked mgl64.Vec3 `save:"walked"` // the target's last step of its own; zero before the first
}

// swingBehind turns the orbit to the target's back, at the starting pitch. Its goal is
// fixed at the press, or a player who walks by the view would be chased round for ever.
func swingBehind(c *Camera) {
	const shortest, longest = 0.3, 0.6 // seconds, for no turn and for half a circle
	x, s, orbit := &c.Context, &c.behind, &c.Orbit
	in, config := &x.Input, &orbit.Config
	c.noteStep()
	looks := in.Mouse != (mgl64.Vec2{}) || in.Stick.Len() > c.Preferences.deadZone(config.DeadZone)
	if looks {
		s.left = 0
	}
	if in.Recentre && config.Validate() == nil {
		s.turn = Angles{wrapDegrees(c.frontYaw() - orbit.State.Yaw), clamp(config.Pitch, config.MinPitch, config.MaxPitch) - orbit.State.Pitch}
		s.seconds = lerp(shortest, longest, math.Abs(s.turn.Yaw)/180)
		s.left = s.seconds
	}
	if !(s.left > 0) {
		return
	}
	if shown, _ := c.Manager.Winner(); shown.hidesOrbit() || c.Locked != 0 || config.MouseSpeed == 0 && config.StickSpeed == 0 {
		s.left = 0 // the player could not turn it by hand either
		return
	}
	before := smoothstep(s.left / s.seconds)
	s.left = max(s.left-x.DT, 0)
	share := before - smoothstep(s.left/s.seconds)
	orbit.State.Yaw = wrapDegrees(orbit.State.Yaw + share*s.turn.Yaw)
	orbit.State.Pitch = clamp(orbit.State.Pitch+share*s.turn.Pitch, config.MinPitch, config.MaxPitch)
	orbit.Looked = true
}

// noteStep remembers the way that the target last walked. A teleport or a new target ends the swing.
func (c *Camera) noteStep() {
	const slowest = 0.1 // m/s
	x, s := &c.Context, &c.behind
	feet := c.frame.pointIn(x.Input.Feet)
	if !finiteVec(feet) {
		return
	}
	step := feet.Sub(s.feet).Sub(c.carriedStep())
	switch {
	case !x.Started || x.NewTarget || c.Target.teleported(s.feet, feet, max(x.size, 1), x.DT):
		*s = behind{}
	case math.Hypot(step[0], step[2]) > slowest*x.DT:
		s.walked = step
	}
	s.feet = feet
}

// frontYaw returns the way that the target faces, as well as the input tells it.
func (c *Camera) frontYaw() float64 {
	in := &c.Context.Input
	for _, way := range [...]mgl64.Vec3{c.frame.directionIn(in.Front), c.frame.directionIn(in.Facing), c.behind.walked} {
		if finiteVec(way) && math.Hypot(way[0], way[2]) > tiny {
			return AnglesToward(way).Yaw
		}
	}
	return c.Orbit.Config.Yaw
}
