package physics

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam/collide"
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

func (p *prop) footprint() footprint {
	f := footprint{base: p.centre()}
	f.base.Position[1] = p.low
	for _, k := range [2]int{0, 2} {
		f.half[k] = p.size[k]/2 - min(edgeInset, p.size[k]/8)
	}
	return f
}

// floor returns the highest thing under a prop, no more than fall metres down, and its height above the prop's base.
func (s *Space) floor(p *prop, fall float64) (height float64, support *neighbour) {
	f := p.footprint()
	height = math.Inf(-1)
	for i := range s.near {
		n := &s.near[i]
		rise := max(n.rise, 0)
		in := window{low: max(-fall, height), high: min(climb, p.size[1]/2) + rise, steepHigh: heightSlack + rise}
		if p.pinned && n.Owner == p.support {
			in.high = collide.MaxCoordinate // it has gone on rising into the prop
		} else if slices.Contains(p.crushers, n.Owner) {
			continue
		}
		if !p.settled {
			in.high = max(in.high, p.sunkInto(n)+climb)
			in.steepHigh = max(in.steepHigh, in.high-climb)
		}
		top := f.top(n.Shape, n.Pose, in)
		if top <= height {
			continue
		}
		// The inside of a closed mesh that has come down on the prop is no floor.
		if n.moves && n.Owner != p.support && p.settled && n.encloses(f.base.Position.Add(mgl64.Vec3{0, top + 0.01, 0})) {
			continue
		}
		height, support = top, n
	}
	return height, support
}

// sunkInto returns how far up a neighbour's surface may lie, for a prop that
// starts with that surface over the middle of its base. Otherwise it returns 0.
func (p *prop) sunkInto(n *neighbour) float64 {
	f, reach := p.footprint(), p.size[1]+heightSlack
	f.half = [3]float64{1e-3, 0, 1e-3}
	if n.isProp {
		reach = p.size[1] / 2 // deeper than that, cp parts them sideways
	} else if n.Shape.Kind() != collide.KindMesh || n.Shape.Mesh().Solid() {
		// In a solid, it goes up if that is no farther than out by a side.
		low, high := n.Shape.Bounds(f.base.Relative(n.Pose))
		if low[1] <= 0 {
			reach = max(reach, min(-low[0], high[0], -low[2], high[2]))
		}
	}
	if !(f.top(n.Shape, n.Pose, window{low: 1e-6, high: reach, steepHigh: reach}) > 0) {
		return 0
	}
	return reach + p.size.Len()/2 // on a slope, a corner lies deeper than the middle
}

// headroom returns how much of a rise the ceiling allows. Props above are lifted instead.
func (s *Space) headroom(p *prop, rise float64) float64 {
	f := p.footprint()
	f.base.Position[1] = p.high
	f.base.Rotation = f.base.Rotation.Mul(mgl64.Quat{V: mgl64.Vec3{1, 0, 0}})
	for i := range s.near {
		if n := &s.near[i]; !n.isProp && n.Owner != p.support && n.rise <= 0 {
			rise = min(rise, max(-f.top(n.Shape, n.Pose, window{low: -rise, high: heightSlack, steepHigh: heightSlack}), 0))
		}
	}
	return rise
}
