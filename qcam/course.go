package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// motion is a way in which the arm may go on.
type motion struct {
	velocity mgl64.Vec3 `save:"velocity"` // of the pivot, m/s
	turn     Angles     `save:"turn"`     // degrees a second
}

// No motion is taken to go on faster than this, in °/s and m/s: a flick of the mouse soon ends.
const fastestTurn, fastestMove = 360, 50

// motionOf returns the motion of a point that has moved, and of a view that has turned, in dt seconds.
func motionOf(moved mgl64.Vec3, before, now Angles, dt float64) motion {
	rate := func(change, most float64) float64 { return clamp(change/dt, -most, most) }
	return motion{
		velocity: mgl64.Vec3{rate(moved[0], fastestMove), rate(moved[1], fastestMove), rate(moved[2], fastestMove)},
		turn:     Angles{rate(wrapDegrees(now.Yaw-before.Yaw), fastestTurn), rate(now.Pitch-before.Pitch, fastestTurn)},
	}
}

// course is where a motion takes an arm. Look-ahead and the detour both foresee walls by one.
type course struct {
	travel          Sweep   // of the arm's origin; shorten it where that stops at a wall
	pace            float64 // m/s along it
	angles, turn    Angles
	lowest, highest float64 // pitches
}

// moment is where an arm starts and points, some seconds from now.
type moment struct {
	time   float64
	origin mgl64.Vec3
	angles Angles
}

func courseOf(origin mgl64.Vec3, angles Angles, m motion, seconds, radius float64) course {
	direction, pace := split(m.velocity)
	return course{Sweep{origin, direction, pace * seconds, radius}, pace, angles, m.turn, -90, 90}
}

func (c *course) at(time float64) moment {
	angles := Angles{c.angles.Yaw + c.turn.Yaw*time, clamp(c.angles.Pitch+c.turn.Pitch*time, c.lowest, c.highest)}
	return moment{time, c.travel.At(min(c.pace*time, c.travel.Length)), angles}
}

// steadyWay returns where the target can be trusted to go next: far on a lift, a
// little way on foot, and nowhere while the player turns the view.
func (c *Camera) steadyWay(m motion) mgl64.Vec3 {
	const stillHand, trusted = 20, 0.9 // °/s; seconds
	if math.Abs(m.turn.Yaw) > stillHand {
		return mgl64.Vec3{}
	}
	return c.liftWay().Add(mgl64.Vec3{m.velocity[0], 0, m.velocity[2]}.Mul(trusted))
}

// liftWay returns the next storey's height, up or down, while the ground carries the target that way.
func (c *Camera) liftWay() mgl64.Vec3 {
	const slowest, storey, seconds = 0.05, 4.5, 2.5 // m/s; metres; of travel, if that is more
	speed := c.frame.velocityIn(c.Context.Input.Carried)[1]
	if !(math.Abs(speed) > slowest) || !finite(speed) {
		return mgl64.Vec3{}
	}
	return worldUp.Mul(math.Copysign(max(storey*c.Context.size, math.Abs(speed)*seconds), speed))
}

// meets reports whether a sphere that is clear where it starts runs into something on a way.
func (s Scenery) meets(from, way mgl64.Vec3, radius float64) bool {
	if way.Len() < restDistance {
		return false
	}
	hit, blocked := s.Sweep(SweepBetween(from, from.Add(way), radius))
	return blocked && !hit.StartedInside
}
