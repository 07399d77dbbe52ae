package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// motion is how the arm moved on this tick. The player's own level speed is
// where a lagging pivot's is about to be.
func (l *LookAhead) motion(anchor, pivot mgl64.Vec3, angles Angles, dt float64) motion {
	const strongestGravity = 50 // m/s²
	if !l.started {
		return motion{}
	}
	rise, drop := pivot[1]-l.pivot[1], anchor[1]-l.anchor[1]
	// A fall gains speed by degrees. The jolt of a step down does not, and will not go on.
	l.sinking = clamp(-drop/dt, 0, min(l.sinking+strongestGravity*dt, fastestMove))
	drop = -l.sinking * dt
	// Falling: the pivot is catching up, and the fall is speeding up. Rounding alone must not count as that.
	if drop < rise-tiny && rise < -tiny {
		rise = 1.3 * drop
	}
	return motionOf(mgl64.Vec3{anchor[0] - l.anchor[0], rise, anchor[2] - l.anchor[2]}, l.angles, angles, dt)
}

// travel is how far the arm's end moved on this tick, in metres, at most.
func (l *LookAhead) travel(pivot mgl64.Vec3, angles Angles) float64 {
	turn := math.Abs(wrapDegrees(angles.Yaw-l.angles.Yaw)) + math.Abs(angles.Pitch-l.angles.Pitch)
	return distance(pivot, l.pivot) + mgl64.DegToRad(turn)*l.Length
}

// alertness is how much of a sudden turn to allow for. It follows how hard the
// player has lately been turning, so that a calm one keeps the full arm beside a wall.
func (l *LookAhead) alertness(present motion, dt float64) float64 {
	const calming, brisk = 1.2, 30 // seconds; °/s
	l.alert = clamp(max(l.alert-dt/calming, math.Abs(present.turn.Yaw)/brisk), 0, 1)
	return l.alert
}
