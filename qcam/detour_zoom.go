package qcam

import "math"

// zoom is the length of a detouring arm. It changes in proportion to itself,
// since that is how the target's size on screen changes.
type zoom struct {
	length  float64 `save:"length"`  // metres
	goal    float64 `save:"goal"`    // metres
	speed   float64 `save:"speed"`   // m/s; negative is pulling in
	full    float64 `save:"full"`    // the length that was wanted on the last tick
	holding float64 `save:"holding"` // seconds left
}

// shrunk returns the length that an arm has after pulling in for some seconds at
// the planned pace. With negative seconds, it is the length from which it must start.
func (c *DetourConfig) shrunk(length, seconds float64) float64 {
	knee := c.ZoomSpeed / c.ZoomRate // metres: above it the speed is constant
	progress := knee*math.Log(max(min(length, knee), tiny)/knee) + max(length-knee, 0) - c.ZoomSpeed*seconds
	if progress > 0 {
		return knee + progress
	}
	return knee * math.Exp(progress/knee)
}

// ease moves the length toward a goal, with a speed that does not jump.
func (z *zoom) ease(c *DetourConfig, goal, full, room, dt float64) {
	wasFull := z.length >= z.full-restDistance
	z.goal, z.full = goal, full
	if wasFull && goal == full { // nothing is in the way, so the change is the mode's own
		z.length, z.speed, z.holding = full, 0, 0
		return
	}
	const (
		shortest          = 0.6        // metres: a shorter arm goes at the pace of this one
		hurry, leisure    = 1.25, 0.8  // shares of the planned pace, pulling in and easing out
		inLag, outLag     = 0.03, 0.13 // seconds in which the last of the gap closes
		inRamp, outRamp   = 0.035, 0.1 // seconds to reach the pace
		crowded, arriving = 0.6, 0.1   // a share of room; m/s, so that easing out ends
	)
	pace, gap := min(c.ZoomRate*max(z.length, shortest), c.ZoomSpeed), goal-z.length
	z.holding = max(z.holding-dt, 0)
	wanted, ramp := 0.0, inRamp
	if gap < -restDistance {
		z.holding = c.Hold
		wanted = max(gap/max(inLag, dt), -hurry*pace)
	} else if z.holding == 0 || z.length < crowded*room { // a crowded target cannot wait
		wanted = min(gap/max(outLag, dt)+arriving, leisure*pace)
	}
	if wanted > z.speed && z.speed >= 0 {
		ramp = outRamp
	}
	z.speed = approach(z.speed, wanted, max(pace, -wanted)*dt/ramp)
	z.length = clamp(z.length+z.speed*dt, min(z.length, goal), max(z.length, goal))
	if math.Abs(goal-z.length) < restDistance {
		z.length = goal
	}
}
