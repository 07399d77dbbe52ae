package qcam

import (
	"cmp"
	"math"
)

// spring is a number that eases to a goal, with a speed that does not jump.
type spring struct {
	value float64 `save:"value"`
	speed float64 `save:"speed"`
}

// toward runs dt seconds, critically damped, and ends exactly on the goal.
func (s *spring) toward(goal, lag, dt float64) {
	gap, decay := s.value-goal, math.Exp(-dt/lag)
	drive := (s.speed + gap/lag) * dt
	s.value, s.speed = goal+(gap+drive)*decay, (s.speed-drive/lag)*decay
	if math.Abs(s.value-goal)+math.Abs(s.speed)*lag < restDistance {
		*s = spring{value: goal}
	}
}

// stature is the target's height, over the one that the settings are for.
type stature struct {
	now      spring  `save:"now"`
	standing float64 `save:"standing"` // when it is not crouching
	arm      spring  `save:"arm"`      // standing, eased
}

// measureTarget sets the target's size and its chest's height. Under damping, a change eases.
func (c *Camera) measureTarget() {
	const lag, deepestCrouch = 0.1, 0.4 // seconds; the share of its height below which the target has shrunk
	x, s, size := &c.Context, &c.Context.stature, 1.0
	if x.Input.Height > 0 {
		size = c.frame.lengthIn(x.Input.Height) / c.Target.Height
	}
	anew := !x.Started || x.NewTarget || s.standing == 0
	if anew || size > s.standing || size < deepestCrouch*s.standing {
		s.standing = size
	}
	if anew || !works(&c.Damping) {
		s.now, s.arm = spring{value: size}, spring{value: s.standing}
	}
	s.now.toward(size, lag, x.DT)
	s.arm.toward(s.standing, 2*lag, x.DT)
	if s.now.value > size {
		s.now.value = c.underCeiling(size, s.now.value)
	}
	x.size, x.AnchorHeight = s.now.value, c.Target.AnchorHeight*s.now.value
}

// underCeiling lowers an eased size, if the target has ducked under something before its chest has come down.
func (c *Camera) underCeiling(size, eased float64) float64 {
	const headroom = 0.2 // metres
	x, chest := &c.Context, c.Target.AnchorHeight
	rise := Sweep{c.frame.pointIn(x.Input.Feet).Add(worldUp.Mul(chest * size)), worldUp, chest * (eased - size), headroom * size}
	if free := x.Scenery.reach(rise); free < rise.Length {
		return size + free/chest
	}
	return eased
}

// armScale multiplies the arm, its side offsets and its lag. Crouching leaves it alone, or the view would pump.
func (c *Camera) armScale() float64 {
	if !c.Target.ScaleArm {
		return 1
	}
	return cmp.Or(c.Context.stature.arm.value, 1)
}

// probeScale multiplies a probe's radius, so that it fits wherever the target does.
func (c *Camera) probeScale() float64 {
	if !c.Target.ScaleArm {
		return 1
	}
	return min(c.Context.size, 1)
}
