package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"
)

const (
	groundDrag    = 14   // m/s², the floor's friction
	spinDrag      = 25   // rad/s²
	hingeDrag     = 0.25 // rad/s², enough to bring a door to rest
	gravity       = 24   // m/s²
	climb         = 0.1  // metres by which a floor that stands still may lift a prop in a step
	partingStride = 2e-3 // metres a step: cp parts props that overlap without giving them a velocity
	edgeInset     = 0.02 // metres of a prop's rim that rest on nothing, since cp lets them into walls
)

// settle applies friction and gravity, and reports whether the prop is moving.
func (s *Space) settle(w donburi.World, p *prop, dt float64) bool {
	velocity, spin := p.body.Velocity(), p.body.AngularVelocity()
	moving := velocity.LengthSq() > 1e-5 || math.Abs(spin) > 3e-3 || p.stride > partingStride
	if p.joints != nil {
		p.body.SetAngularVelocity(spin - mgl64.Clamp(spin, -hingeDrag*dt, hingeDrag*dt))
		return moving
	}
	fall := (p.fallSpeed + gravity*dt) * dt
	s.gather(w, p, fall)
	rise, support := s.floor(p, fall)
	p.perched = support != nil && (p.perched || p.support == 0) && !p.onGentleFace(support, rise)
	if support == nil {
		rise, p.fallSpeed, p.support = -fall, fall/dt, 0
	} else {
		p.fallSpeed, p.support = mgl64.Clamp(-support.rise, 0, fall)/dt, support.Owner // it keeps up with a lift that sinks
		p.body.SetVelocityVector(velocity.Sub(velocity.Clamp(groundDrag * dt)))
		p.body.SetAngularVelocity(spin - mgl64.Clamp(spin, -spinDrag*dt, spinDrag*dt))
	}
	room := rise
	if rise > 1e-6 && p.settled {
		room = s.headroom(p, rise)
	}
	p.pinned, p.settled, p.rise = room < rise, true, 0
	if math.Abs(room) < 1e-6 {
		return moving
	}
	p.low, p.high, p.rise = p.low+room, p.high+room, room
	return true
}

// footprint is where the prop can rest on something.
func (p *prop) footprint() footprint {
	f := footprint{base: p.centre()}
	f.base.Position[1] = p.low
	for _, k := range [2]int{0, 2} {
		f.half[k] = p.size[k]/2 - min(edgeInset, p.size[k]/8)
	}
	return f
}
