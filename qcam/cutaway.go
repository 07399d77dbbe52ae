package qcam

import "github.com/go-gl/mathgl/mgl64"

// CutawayConfig opens a round window through whatever hides the target. The
// camera only says where: see [Camera.CutVolumes]. Lengths follow the target's size.
type CutawayConfig struct {
	Radius   float64 `range:"0.5,20" unit:"m"` // of the window
	Roofs    bool    // under a roof, all in the window that is above the target's head goes too
	OpenTime float64 `range:"0,2" unit:"s"`
	Hold     float64 `range:"0,3" unit:"s"` // for which it stays open once the way is clear
}

func (CutawayConfig) defaults() CutawayConfig {
	return CutawayConfig{Radius: 5, Roofs: true, OpenTime: 0.25, Hold: 0.4}
}

// Validate lists the fields that cannot be used.
func (c CutawayConfig) Validate() Issues {
	check := configChecker()
	check.positive("radius", c.Radius)
	check.notNegative("open_time", c.OpenTime)
	check.notNegative("hold", c.Hold)
	return check.issues
}

// Cutaway is how far the window is open, and where it is.
type Cutaway struct {
	walls  opening    `save:"walls"`
	roofs  opening    `save:"roofs"`
	ground Damping    `save:"ground"` // so that the cut does not rise with a jump
	feet   mgl64.Vec3 `save:"feet"`   // at the height of that ground
	chest  mgl64.Vec3 `save:"chest"`
	eye    Pose       `save:"eye"`
	size   float64    `save:"size"`
	radius float64    `save:"radius"`
}

// opening is one of the window's two parts.
type opening struct {
	share float64 `save:"share"` // from 0 to 1
	held  float64 `save:"held"`  // seconds until it starts to close
}

func (o *opening) update(c *CutawayConfig, blocked bool, dt float64) {
	const closing = 2 // times as long as opening
	openTime := max(c.OpenTime, tiny)
	if blocked {
		o.share, o.held = min(o.share+dt/openTime, 1), c.Hold
		return
	}
	o.share = max(o.share-max(dt-o.held, 0)/(closing*openTime), 0)
	o.held = max(o.held-dt, 0)
}

func cutAway(c *Camera) {
	if !Active(c, "cutaway", &c.Cutaway) {
		return
	}
	const knee, groundLag, jump = 0.5, 0.05, 3 // metres, seconds and metres
	x, config, state := &c.Context, &c.Cutaway.Config, &c.Cutaway.State
	dt := x.DT
	if x.Cut {
		*state, dt = Cutaway{}, x.easingTime(false)
	}
	eye, head := x.View.Position, x.Feet.Add(worldUp.Mul((c.Target.Height-cutProbe)*x.size))
	wanted := !c.director.shown // an authored shot shows the level whole
	probe := 0.9 * cutProbe * x.size
	walled := wanted && (x.obstructed(head, eye, probe) || x.obstructed(x.Feet.Add(worldUp.Mul(knee*x.size)), eye, probe) ||
		x.obstructed(eye, eye.Add(x.View.Forward().Mul(x.View.Near)), x.View.guardedRadius())) // a wide lens reaches past the probe
	roofed := wanted && config.Roofs && eye[1] > head[1] && x.obstructed(head, mgl64.Vec3{head[0], eye[1], head[2]}, probe)
	state.walls.update(config, walled || roofed, dt)
	state.roofs.update(config, roofed, dt)

	still := DampingConfig{Lag: mgl64.Vec3{0, groundLag, 0}, VerticalDeadZone: jump * x.size, MaxDistance: jump * x.size}
	state.feet = state.ground.Update(still, x.Feet, x.Input.Airborne, 0, x.worldDT())
	state.feet[1] = min(state.feet[1], x.Feet[1])
	state.chest, state.eye, state.radius = x.Anchor(), x.View.Pose, config.Radius*x.size
	state.size = x.size * c.Target.Height / DefaultTargetConfig().Height
}

// cutProbe, in metres, is less than the target's radius, so that a wall which it only leans on opens nothing.
const cutProbe = 0.3

// obstructed reports whether anything that blocks the camera, or may fade for it, is within radius of a line.
func (x *Context) obstructed(from, to mgl64.Vec3, radius float64) bool {
	sweep := SweepBetween(from, to, radius)
	_, hit := x.Scenery.Sweep(sweep)
	if !hit {
		_, hit = x.fading().Sweep(sweep)
	}
	return hit
}
