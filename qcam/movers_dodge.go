package qcam

import "github.com/go-gl/mathgl/mgl64"

// dodge shortens the chosen arm before a mover cuts it, so that the parts that ease the arm meet no surprise.
type dodge struct {
	length  float64    `save:"length"`  // metres that the arm may be; 0 for any
	speed   float64    `save:"speed"`   // m/s; negative is pulling in
	holding float64    `save:"holding"` // seconds left
	pivot   mgl64.Vec3 `save:"pivot"`
}

func (c *Camera) dodgeMovers() {
	x, d, dt := &c.Context, &c.Context.dodge, c.Context.worldDT()
	moved := x.Shot.Pivot.Sub(d.pivot)
	d.pivot = x.Shot.Pivot
	if d.length == 0 && len(x.Input.Movers) == 0 {
		return
	}
	if mode, _ := c.Manager.Winner(); x.fresh() || mode.Steady || c.Manager.freedom > 0 || !x.Shot.HasPivot || !works(&c.LookAhead) && !works(&c.Detour) {
		*d = dodge{pivot: d.pivot}
		return
	}
	const probe = 0.3 // metres: wider than those of the parts that follow
	arm := SweepBetween(x.Shot.Pivot, x.Shot.Position, probe*c.probeScale())
	if dt > 0 {
		moved[1] = c.carriedStep()[1] // a jump does not go on
		length := min(arm.Length, distance(x.View.Position, x.View.Pivot))
		if d.length > 0 {
			length = min(arm.Length, d.length)
		}
		free, haste := c.foreseeMovers(arm, moved.Mul(1/dt), length)
		d.ease(length, arm.Length, free, haste, c.armScale(), dt)
	}
	if d.length > 0 && d.length < arm.Length {
		x.Shot.Position = arm.At(d.length)
	}
}

// ease pulls in at the speed that is needed, holds, and then lets the arm out again.
func (d *dodge) ease(length, full, free, haste, size, dt float64) {
	const (
		urgent, fastest, easingOut = 2.5, 27, 4 // m/s
		acceleration, outShare     = 600, 0.03  // m/s²
		longestStep                = 0.47       // metres in a tick: more reads as a jump
		hold                       = 0.3        // seconds
	)
	if d.length == 0 && haste <= urgent*size { // the parts that follow keep up with less
		return
	}
	d.holding = max(d.holding-dt, 0)
	switch {
	case haste > 0:
		if haste*dt < 2*longestStep { // it can make that up on the next ticks
			haste = min(haste, longestStep*max(size, 1)/dt)
		}
		d.speed, d.holding = approach(d.speed, -min(haste, fastest*max(size, 1)), acceleration*dt), hold
	case d.holding > 0:
		d.speed = 0
	default:
		d.speed = approach(d.speed, easingOut*size, outShare*acceleration*size*dt)
	}
	if d.length = clamp(length+d.speed*dt, min(length, free), max(length, free)); d.length >= full {
		*d = dodge{pivot: d.pivot}
	}
}
