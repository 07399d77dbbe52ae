package qcam

import "github.com/go-gl/mathgl/mgl64"

// OrbitConfig says how look input turns and zooms a camera.
type OrbitConfig struct {
	Yaw        float64 `range:"-180,180" unit:"°"`  // at the start
	Pitch      float64 `range:"-90,90" unit:"°"`    // at the start
	MinPitch   float64 `range:"-90,90" unit:"°"`    // looking down
	MaxPitch   float64 `range:"-90,90" unit:"°"`    // looking up
	MouseSpeed float64 `range:"0,1" unit:"°/pixel"` // for both axes
	StickSpeed float64 `range:"0,500" unit:"°/s"`   // at full tilt
	DeadZone   float64 `range:"0,0.9"`              // share of the stick's radius that is ignored
	InvertX    bool
	InvertY    bool
	FOV        float64 `range:"10,150" unit:"°"` // at the start
	MinFOV     float64 `range:"10,150" unit:"°"`
	MaxFOV     float64 `range:"10,150" unit:"°"`
	Near       float64 `range:"0.01,1" unit:"m"` // the near plane
}

// DefaultOrbitConfig returns the settings of the tracking camera.
func DefaultOrbitConfig() OrbitConfig {
	return OrbitConfig{
		Pitch: -15, MinPitch: -40, MaxPitch: 20,
		MouseSpeed: 0.15, StickSpeed: 150, DeadZone: 0.15,
		FOV: 60, MinFOV: 30, MaxFOV: 90, Near: 0.1,
	}
}

// Validate lists the fields that cannot be used.
func (c OrbitConfig) Validate() Issues {
	check := configChecker()
	check.number("yaw", c.Yaw)
	check.pitch("pitch", c.Pitch)
	check.pitch("min_pitch", c.MinPitch)
	check.pitch("max_pitch", c.MaxPitch)
	check.require(!(c.MinPitch > c.MaxPitch), "min_pitch", "must not be above max_pitch")
	check.notNegative("mouse_speed", c.MouseSpeed)
	check.notNegative("stick_speed", c.StickSpeed)
	check.require(c.DeadZone >= 0 && c.DeadZone < 1, "dead_zone", "must be 0 or more and below 1")
	check.fov("fov", c.FOV)
	check.fov("min_fov", c.MinFOV)
	check.fov("max_fov", c.MaxFOV)
	check.require(!(c.MinFOV > c.MaxFOV), "min_fov", "must not be above max_fov")
	check.positive("near", c.Near)
	return check.issues
}

// Look is one tick of look input. Right and down are positive.
type Look struct {
	Mouse mgl64.Vec2 // pixels moved
	Stick mgl64.Vec2 // tilt, within the unit circle
	Zoom  float64    // degrees by which to narrow the view
}

// Orbit is the direction and field of view that the player has chosen.
type Orbit struct {
	Angles
	FOV float64 // vertical, degrees
}

// NewOrbit returns the orbit at the config's starting angles and field of view.
func NewOrbit(c OrbitConfig) Orbit {
	orbit := Orbit{Angles{c.Yaw, c.Pitch}, c.FOV}
	orbit.Update(c, Look{}, 0)
	return orbit
}

// Update applies dt seconds of look input, within the config's limits. An
// invalid config leaves the orbit as it was; input that is not finite is ignored.
func (o *Orbit) Update(c OrbitConfig, look Look, dt float64) { o.update(c, look, 1, dt) }

// update takes a factor on the stick's vertical speed, which a tilt cannot carry, since that ends at the rim.
func (o *Orbit) update(c OrbitConfig, look Look, stickVertical, dt float64) {
	if c.Validate() != nil {
		return
	}
	tilt := DeadZone(look.Stick, c.DeadZone)
	tilt[1] *= stickVertical
	turn := look.Mouse.Mul(c.MouseSpeed).Add(tilt.Mul(c.StickSpeed * elapsed(dt)))
	if c.InvertX {
		turn[0] = -turn[0]
	}
	if c.InvertY {
		turn[1] = -turn[1]
	}
	o.Yaw = wrapDegrees(orZero(o.Yaw) - wrapDegrees(orZero(turn[0])))
	o.Pitch = clamp(orZero(o.Pitch)-orZero(turn[1]), c.MinPitch, c.MaxPitch)
	o.FOV = clamp(orZero(o.FOV)-orZero(look.Zoom), c.MinFOV, c.MaxFOV)
}

// DeadZone drops a stick's tilt within radius of its centre, and rescales the
// rest so that it rises from 0 there to 1 at the rim.
func DeadZone(stick mgl64.Vec2, radius float64) mgl64.Vec2 {
	tilt := stick.Len()
	if !(tilt > radius) || !finite(tilt) || radius >= 1 {
		return mgl64.Vec2{}
	}
	return stick.Mul((min(tilt, 1) - radius) / (1 - radius) / tilt)
}
