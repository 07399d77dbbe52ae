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
	wary    float64 `save:"wary"`    // about how often it has lately pulled in just after easing out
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
func (z *zoom) ease(c *DetourConfig, goal, full, room, size, dt float64) {
	wasFull := z.length >= z.full-restDistance
	if full > z.full && z.length > 0.8*z.full { // an arm that is nearly whole grows with its mode's
		z.length = clamp(goal, z.length, z.length+full-z.full)
	}
	z.goal, z.full = goal, full
	if wasFull && goal == full { // nothing is in the way, so the change is the mode's own
		z.length, z.speed, z.holding = full, 0, 0
		return
	}
	const (
		shortest          = 0.3        // metres: a shorter arm goes at the pace of this one
		memory, mostWary  = 1.5, 2     // seconds; among pillars it holds up to three times as long
		hurry, topSpeed   = 1.8, 1.55  // shares of the planned pace and of its limit, at which it may pull in
		inLag, outLag     = 0.03, 0.13 // seconds in which the last of the gap closes
		inRamp, outRamp   = 0.035, 0.1 // seconds to reach the pace
		crowded, arriving = 0.6, 0.1   // a share of room; m/s, so that easing out ends
	)
	pace, gap := min(c.ZoomRate*max(z.length, shortest*size), c.ZoomSpeed), goal-z.length
	z.holding = max(z.holding-dt, 0)
	wanted, ramp := 0.0, inRamp
	z.wary = settle(z.wary, 0, memory, dt)
	if gap < -restDistance {
		if z.speed > 0 {
			z.wary = min(z.wary+1, mostWary)
		}
		z.holding = c.Hold * (1 + z.wary)
		wanted = max(gap/max(inLag, dt), -min(hurry*pace, topSpeed*c.ZoomSpeed))
	} else if z.holding == 0 || z.length < crowded*room { // a crowded target cannot wait
		wanted = min(gap/max(outLag, dt)+arriving, pace)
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
