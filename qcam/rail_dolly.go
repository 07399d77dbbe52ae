package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// dolly carries the eye along a rail, level with a target. Its lengths are in the rail's units.
type dolly struct {
	rail         *Rail
	metre        float64
	along, speed float64
}

// start puts it at rest, level with a point.
func (d *dolly) start(point mgl64.Vec3) {
	const refinements = 24
	d.along, d.speed = d.rail.nearest(point), 0
	for range refinements {
		d.along = d.rail.within(d.along + d.rail.pull(d.along, point))
	}
}

// follow runs dt seconds in which the target moves between two points. It works in small steps, so that the frame rate changes nothing.
func (d *dolly) follow(from, to mgl64.Vec3, dt float64) {
	const (
		stepsASecond          = 240
		fastest, acceleration = 11, 55     // m/s and m/s²
		outrun, lag           = 1.25, 0.06 // times a quicker target's speed; seconds
	)
	steps := max(math.Ceil(min(dt, 1)*stepsASecond-tiny), 1)
	step, velocity := dt/steps, to.Sub(from).Mul(1/dt)
	most, change := max(fastest*d.metre, outrun*velocity.Len()), acceleration*d.metre
	for i := range int(steps) {
		wanted := velocity.Dot(d.rail.heading(d.along)) + d.rail.pull(d.along, lerpVec(from, to, float64(i)/steps))/lag
		if !d.rail.closed { // it brakes for the ends
			wanted = clamp(wanted, -math.Sqrt(change*d.along), math.Sqrt(change*max(d.rail.Length()-d.along, 0)))
		}
		d.speed = approach(d.speed, clamp(orZero(wanted), -most, most), change*step)
		d.along = d.rail.within(d.along + d.speed*step)
	}
}

// heading returns the rail's direction at a distance along it.
func (r *Rail) heading(along float64) mgl64.Vec3 {
	apart := r.Length() / float64(len(r.marks))
	direction, _ := split(r.At(along + apart).Sub(r.At(along - apart)))
	return direction
}

// pull returns how far on the rail is level with a point. It averages a stretch round along, with the
// nearer parts counting for more. So it sees a bend coming, and never leaps to another branch.
func (r *Rail) pull(along float64, point mgl64.Vec3) float64 {
	const samples, reach = 8, 2.2 // each way; times the distance to the point
	near := distance(r.At(along), point)
	stretch := reach * near
	if r.closed {
		stretch = min(stretch, r.Length()/2)
	}
	var sum, total float64
	for i := 1 - samples; i < samples; i++ {
		share := float64(i) / samples
		nearness := near / max(distance(r.extended(along+share*stretch), point), near/4)
		weight := (1 - share*share) * nearness * nearness * nearness * nearness
		sum, total = sum+weight*share*stretch, total+weight
	}
	return orZero(sum / total)
}

// extended is At for a rail whose open ends go straight on.
func (r *Rail) extended(along float64) mgl64.Vec3 {
	end := r.within(along)
	if r.closed || end == along {
		return r.At(along)
	}
	return r.At(end).Add(r.heading(end).Mul(along - end))
}

// keepLevel returns the distance along a rail that is level with the target after this tick.
func (c *Camera) keepLevel(rail *Rail) float64 {
	x, d := &c.Context, &c.director
	cart, chest := dolly{rail, 1 / c.frame.lengthIn(1), rail.within(d.along), d.speed}, c.frame.pointOut(x.Anchor())
	if dt := x.worldDT(); !d.begun || x.fresh() {
		cart.start(chest)
	} else if dt > 0 {
		cart.follow(c.frame.pointOut(x.Anchor().Sub(d.moved)), chest, dt)
	}
	d.along, d.speed = cart.along, cart.speed
	return d.along
}
