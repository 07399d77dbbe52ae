package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// crushDepth is the metres that a mover may press into a prop before it passes
// through it. cp's movers have no limit of force, and would drive it through a wall.
const crushDepth = 0.04

// shapeOwner says what a cp shape stands for: a prop, or a piece of an obstacle.
type shapeOwner struct {
	*heights
	prop     *prop
	obstacle *obstacle
	face     *collide.Triangle // if the piece is one, in the obstacle's frame
}

func ownerOf(shape *cp.Shape) *shapeOwner {
	p, _ := shape.UserData.(*shapeOwner)
	return p
}

func (p *shapeOwner) id() uint64 {
	if p.prop != nil {
		return p.prop.id
	}
	return p.obstacle.id
}

func (p *shapeOwner) pinnedBy(other *shapeOwner) bool {
	return p.prop != nil && p.prop.pinned && p.prop.support == other.id()
}

// collides decides whether cp solves a contact. The first shape is a prop's.
func collides(arbiter *cp.Arbiter, _ *cp.Space, _ any) bool {
	first, second := arbiter.Shapes()
	a, b := ownerOf(first), ownerOf(second)
	if !a.meets(b.heights) || a.pinnedBy(b) || b.pinnedBy(a) {
		return false
	}
	p, o := a.prop, b.obstacle
	if b.face != nil && p.passesOver(b.face, o) {
		return false
	}
	if o == nil || !o.moves {
		return true
	}
	if !slices.Contains(p.crushers, o.id) {
		// A contact begins as deep as the two move in a step.
		allowed := crushDepth + flat(o.shift).Length() + p.stride
		contacts := arbiter.ContactPointSet()
		if -min(contacts.Points[0].Distance, contacts.Points[1].Distance) <= allowed {
			return true
		}
		p.crushers = append(p.crushers, o.id)
	}
	p.pressed = true
	return false
}

// release forgets the movers that crushed a prop, once it is clear of them all.
func (s *Space) release(p *prop) {
	inside := func(id uint64) bool {
		o := s.obstacles[id]
		if o == nil {
			return false
		}
		n := o.neighbour()
		return n.encloses(p.middle())
	}
	if !p.pressed && !slices.ContainsFunc(p.crushers, inside) {
		p.crushers = p.crushers[:0]
	}
	p.pressed = false
}

// keepToItsSide stops a prop that cp has moved too far into a wall that stands
// still. cp looks only at where a step ends, so a fast prop would pass through.
func (s *Space) keepToItsSide(world *collide.World, p *prop) {
	way := p.body.Position().Sub(p.from)
	p.stride = way.Length()
	if p.joints != nil || p.stride < 1e-6 {
		return
	}
	const gap = 1e-3 // metres left before the wall
	inradius := p.inradius()
	sweep := qcam.Sweep{Direction: mgl64.Vec3{way.X, 0, way.Y}.Normalize(), Length: p.stride, Radius: max(inradius-crushDepth, inradius/2)}
	var normal cp.Vector
	// Balls inside the prop are swept: at its foot, in its middle and at its head.
	for i, height := range [3]float64{p.low + inradius, (p.low + p.high) / 2, p.high - inradius} {
		if i > 0 && height-sweep.Origin[1] < 1e-6 {
			continue
		}
		sweep.Origin = mgl64.Vec3{p.from.X, height, p.from.Y}
		s.hits = world.SweepAll(s.hits[:0], sweep, qcam.Filter{Exclude: passedThrough})
		for _, hit := range s.hits {
			o := s.obstacles[hit.Owner]
			if s.props[hit.Owner] != nil || o != nil && o.moves || hit.Normal[1] >= floorNormal && hit.Point[1] < p.low+climb {
				continue
			}
			if hit.Normal.Dot(sweep.Direction) < -1e-3 && hit.Distance <= sweep.Length {
				sweep.Length, normal = hit.Distance, flat(hit.Normal).Normalize()
			}
		}
	}
	if normal == (cp.Vector{}) {
		return
	}
	p.body.SetPosition(p.from.Add(way.Mult(max(sweep.Length-gap, 0) / p.stride)))
	p.body.SetVelocityVector(p.body.Velocity().Sub(normal.Mult(min(p.body.Velocity().Dot(normal), 0))))
	p.stride = 0
}
