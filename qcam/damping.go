package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// DampingConfig tunes [Damping].
type DampingConfig struct {
	Lag              mgl64.Vec3 `range:"0,1" unit:"s"` // sideways, upward and along the view; 0 follows rigidly
	VerticalDeadZone float64    `range:"0,3" unit:"m"` // how far the target may jump unfollowed; a drop is always followed
	MaxDistance      float64    `range:"0,5" unit:"m"` // the most that it trails by, on each axis
}

// DefaultDampingConfig returns the settings of the guarded profile.
func DefaultDampingConfig() DampingConfig {
	return DampingConfig{Lag: mgl64.Vec3{0.08, 0.15, 0.08}, VerticalDeadZone: 1.25, MaxDistance: 1.5}
}

func (DampingConfig) defaults() DampingConfig { return DefaultDampingConfig() }

// Validate lists the fields that cannot be used.
func (c DampingConfig) Validate() Issues {
	check := configChecker()
	check.require(finiteVec(c.Lag) && min(c.Lag[0], c.Lag[1], c.Lag[2]) >= 0, "lag", "must be three finite numbers, 0 or more")
	check.notNegative("vertical_dead_zone", c.VerticalDeadZone)
	check.notNegative("max_distance", c.MaxDistance)
	return check.issues
}

// Damping trails a target softly, so that jumps and stairs do not bob the view.
// The zero Damping starts on its target: assign it to cut.
type Damping struct {
	started bool       `save:"started"`
	ground  float64    `save:"ground"` // the target's height when it last stood
	goal    mgl64.Vec3 `save:"goal"`   // the target, less the dead zone
	trail   mgl64.Vec3 `save:"trail"`  // from the goal to the result
	shown   mgl64.Vec3 `save:"shown"`  // from the target to the pivot that a [Camera] made of the result
}

// restDistance, in metres, is a remainder too small to see, which is dropped so that motion ends.
const restDistance = 1e-4

// Update returns the point to follow after dt seconds. yaw is the view's, and
// airborne says that the target is jumping or falling. The lag is solved
// exactly for a target that moves straight during the tick, so the result does
// not depend on the frame rate.
func (d *Damping) Update(c DampingConfig, target mgl64.Vec3, airborne bool, yaw, dt float64) mgl64.Vec3 {
	if c.Validate() != nil || !finiteVec(target) {
		*d = Damping{}
		return target
	}
	if !d.started {
		*d = Damping{started: true, ground: target[1], goal: target}
	}
	if !airborne {
		d.ground = target[1]
	}
	goal := mgl64.Vec3{target[0], clamp(d.ground, target[1]-c.VerticalDeadZone, target[1]), target[2]}
	moved, heading := goal.Sub(d.goal), Angles{Yaw: orZero(yaw)}
	var trail mgl64.Vec3
	for k, axis := range [3]mgl64.Vec3{heading.Right(), worldUp, heading.Forward()} {
		behind := lagged(d.trail.Dot(axis), moved.Dot(axis), elapsed(dt), c.Lag[k])
		if math.Abs(behind) > restDistance || moved != (mgl64.Vec3{}) {
			trail = trail.Add(axis.Mul(clamp(orZero(behind), -c.MaxDistance, c.MaxDistance)))
		}
	}
	d.goal, d.trail = goal, trail
	result := goal.Add(trail)
	result[1] = clamp(result[1], target[1]-c.MaxDistance, target[1]+c.MaxDistance)
	return result
}

// lagged solves trail′ = −trail/lag − speed over dt, in which the goal moved by moved.
func lagged(trail, moved, dt, lag float64) float64 {
	switch {
	case lag == 0:
		return 0
	case dt == 0:
		return trail - moved
	}
	return trail*math.Exp(-dt/lag) + moved*lag/dt*math.Expm1(-dt/lag)
}
