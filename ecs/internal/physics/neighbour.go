package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// neighbour is a collider near a prop, where it is in this step.
type neighbour struct {
	collide.Collider
	rise   float64 // metres that it went up in this step
	moves  bool
	isProp bool
}

func (n *neighbour) encloses(point mgl64.Vec3) bool {
	if n.Shape.Kind() != collide.KindMesh {
		return false
	}
	_, inside := solid.Enclose(&n.Collider, point)
	return inside
}

// gather lists what a prop may meet in this step, and mirrors the scenery among that into cp.
func (s *Space) gather(w donburi.World, p *prop, fall float64) {
	centre, reach := p.middle(), p.size.Len()/2+mirrorMargin
	way := mgl64.Vec3{0, max(fall-mirrorMargin/2, 0), 0}
	above := mgl64.Vec3{0, max(2*p.rise-mirrorMargin/2, 0), 0}
	world, filter := components.Collision.Of(w), qcam.Filter{Exclude: passedThrough}
	s.hits = world.Overlaps(s.hits[:0], centre.Add(above), centre.Sub(way), reach, filter)
	s.near = s.near[:0]
	for _, hit := range s.hits {
		s.meet(w, p, hit.Owner, reach)
	}
	// The surface of these may be out of reach: a fast lift, and a mesh that the prop starts in.
	s.meetOnce(w, p, p.support, reach)
	if !p.settled {
		for _, mesh := range world.MeshesAround(nil, centre, filter) {
			s.meetOnce(w, p, mesh.Owner, reach)
		}
	}
}

func (s *Space) meetOnce(w donburi.World, p *prop, id uint64, reach float64) {
	if id != 0 && !slices.ContainsFunc(s.near, func(n neighbour) bool { return n.Owner == id }) {
		s.meet(w, p, id, reach)
	}
}

// meet adds a collider to a prop's neighbours, and mirrors what is within reach metres if it is scenery.
func (s *Space) meet(w donburi.World, p *prop, id uint64, reach float64) {
	if other := s.props[id]; other != nil {
		if other != p && other.entered {
			collider := collide.Collider{Shape: collide.Box(other.size), Pose: other.centre(), Owner: id}
			s.near = append(s.near, neighbour{Collider: collider, rise: other.rise, isProp: true})
		}
		return
	}
	entity := donburi.Entity(id)
	collider := components.Get(w, entity, components.Collider)
	if collider == nil || collider.Sensor || collider.Layers&passedThrough != 0 {
		return
	}
	moved, motion := relations.Nearest(w, entity, components.Motion)
	if uint64(moved) == p.id {
		return // a part of the prop itself
	}
	o := s.obstacles[id]
	if o == nil {
		pose := shapePose(w, entity, collider)
		if last := len(s.near) - 1; last >= 0 && !s.near[last].isProp && s.near[last].Shape == collider.Shape && s.near[last].Pose == pose {
			return // an exact copy of the last one adds nothing
		}
		o = s.addObstacle(id, *collider, pose)
		o.shift, o.moves = s.jumped[id]
	}
	if motion != nil && o.shift == (mgl64.Vec3{}) {
		o.shift, o.moves = motion.Current.Position.Sub(motion.Previous.Position), true
	}
	if o.triangles != nil && s.idle < restSteps {
		s.mirrorTriangles(o, p.middle(), reach)
	}
	s.near = append(s.near, o.neighbour())
}

func (o *obstacle) neighbour() neighbour {
	return neighbour{Collider: collide.Collider{Shape: o.collider.Shape, Pose: o.pose, Owner: o.id}, rise: o.shift[1], moves: o.moves}
}
