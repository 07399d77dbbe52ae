package qcam

import "github.com/go-gl/mathgl/mgl64"

// ArmConfig describes the arm that holds a camera behind its target.
type ArmConfig struct {
	Length      float64    `range:"0,20" unit:"m"`
	ProbeRadius float64    `range:"0.01,1" unit:"m"`
	Clearance   float64    `range:"0,0.5" unit:"m"` // kept between the probe and the scenery
	Offset      mgl64.Vec3 `range:"-3,3" unit:"m"`  // from the target to the pivot, in world space
	BlendTime   float64    `range:"0,2" unit:"s"`   // in which the view returns to this arm from another mode
}

// DefaultArmConfig returns the arm of the tracking camera.
func DefaultArmConfig() ArmConfig {
	return ArmConfig{Length: 6, ProbeRadius: 0.3, Clearance: 0.02, Offset: mgl64.Vec3{0, 1.4, 0}, BlendTime: 0.4}
}

// Validate lists the fields that cannot be used.
func (c ArmConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("length", c.Length)
	check.positive("probe_radius", c.ProbeRadius)
	check.notNegative("clearance", c.Clearance)
	check.vector("offset", c.Offset)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// SweepArm pulls a shot's eye toward its pivot, to where the probe would first
// come within the clearance of the scenery, and returns what stopped it. A
// probe that starts overlapping puts the eye on the pivot. It remembers
// nothing, changes only the position, and promises nothing about the near plane.
func SweepArm(c ArmConfig, shot Shot, scenery Scenery) (swept Shot, hit Hit, blocked bool) {
	sweep := SweepBetween(shot.Pivot, shot.Position, c.ProbeRadius+c.Clearance)
	hit, blocked = scenery.Sweep(sweep)
	if blocked {
		shot.Position = sweep.At(hit.Distance)
	}
	return shot, hit, blocked
}
