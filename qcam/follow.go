package qcam

import "github.com/go-gl/mathgl/mgl64"

// ChestHeight is how far above its feet, in metres, a character of the default size must be seen from.
const ChestHeight = 1.2

// TargetConfig describes what a [Camera] follows. For a target of another
// height, given in [CameraInput], these grow or shrink with it.
type TargetConfig struct {
	Height           float64 `range:"0.1,10" unit:"m"`  // of the target that the settings are for
	AnchorHeight     float64 `range:"0,10" unit:"m"`    // of its chest, from which it must be seen
	TeleportDistance float64 `range:"0,20" unit:"m"`    // a move in one tick of more than this,
	TeleportSpeed    float64 `range:"0,500" unit:"m/s"` // plus this speed's share of the tick, is a cut
	ScaleArm         bool    // the arm, its offsets, its probes and its lag follow the target's size too
}

// DefaultTargetConfig returns the settings for a person.
func DefaultTargetConfig() TargetConfig {
	return TargetConfig{Height: 1.8, AnchorHeight: ChestHeight, TeleportDistance: 2, TeleportSpeed: 50}
}

// Validate lists the fields that cannot be used.
func (c TargetConfig) Validate() Issues {
	check := configChecker()
	check.positive("height", c.Height)
	check.notNegative("anchor_height", c.AnchorHeight)
	check.notNegative("teleport_distance", c.TeleportDistance)
	check.notNegative("teleport_speed", c.TeleportSpeed)
	return check.issues
}

// Teleported reports whether a target of the default size moved too far in dt
// seconds to have walked or fallen there, so that its camera should cut.
func Teleported(from, to mgl64.Vec3, dt float64) bool {
	return DefaultTargetConfig().teleported(from, to, 1, dt)
}

// teleported does not lower the speed for a small target, which falls as fast as any.
func (c TargetConfig) teleported(from, to mgl64.Vec3, size, dt float64) bool {
	return distance(from, to) > c.TeleportDistance*size+c.TeleportSpeed*max(size, 1)*elapsed(dt)
}

// follow starts the tick: it finds the pivot and the shot at full length.
func follow(c *Camera) {
	x, in := &c.Context, &c.Context.Input
	check := checker{code: InvalidState}
	check.place("feet", in.Feet)
	check.notNegative("height", in.Height)
	x.Ready = x.usable("input", check.issues) && x.usable("orbit", c.Orbit.Config.Validate()) &&
		x.usable("arm", c.Arm.Validate()) && x.usable("target", c.Target.Validate())
	if !x.Ready {
		return
	}
	x.NewTarget = x.Started && in.Target != x.target
	c.measureTarget()
	x.Cut = !x.Started || !x.NewTarget && c.Target.teleported(x.Feet.Sub(x.lean), c.frame.pointIn(in.Feet), x.size, x.DT)
	x.Started, x.target = true, in.Target

	Active(c, "orthographic", &c.Orthographic) // it has no stage of its own to report a bad height
	c.extras.ease(&c.Preferences, x.easingTime(true))
	x.lean = c.turnUp()
	x.Feet = c.frame.pointIn(in.Feet).Add(x.lean)
	offset := c.Arm.Offset
	if in.ScalePivot || c.Target.ScaleArm {
		offset = offset.Mul(x.size)
	}
	length, fov := c.Chase.State.widened(&c.Chase.Config, c.autoTurn(), c.extras.arm(c.Arm.Length), c.extras.lens(c.Orbit.State.FOV))
	x.Centred = ArmShot(x.Feet.Add(offset), c.Orbit.State.Angles, length*c.armScale(), c.fitted(fov))
	x.framed = false
	x.Desired, x.Shot, x.Report = x.Centred, x.Centred, ArmReport{}
}
