package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// followObstacles slides each mirror after its collider. One that has turned
// or changed is dropped, to be mirrored afresh if a prop is still near.
func (s *Space) followObstacles(w donburi.World, dt float64) {
	clear(s.jumped)
	for i := len(s.mirrored) - 1; i >= 0; i-- {
		o := s.mirrored[i]
		entity := donburi.Entity(o.id)
		collider := components.Get(w, entity, components.Collider)
		if len(s.props) == 0 || collider == nil || *collider != o.collider || components.Get(w, entity, components.WorldTransform) == nil {
			s.removeObstacle(o)
			continue
		}
		pose := shapePose(w, entity, collider)
		moved := pose.Position.Sub(o.pose.Position)
		if pose.Rotation != o.pose.Rotation || !(moved.Len() < mirrorMargin) {
			s.jumped[o.id], s.idle = moved, 0
			s.removeObstacle(o)
			continue
		}
		o.body.SetPosition(flat(o.pose.Position))
		o.body.SetVelocityVector(flat(moved).Mult(1 / dt))
		o.pose, o.shift = pose, moved
		if moved == (mgl64.Vec3{}) {
			continue
		}
		s.idle, o.moves = 0, true
		for _, shape := range o.shapes {
			span := ownerOf(shape)
			span.low, span.high = span.low+moved[1], span.high+moved[1]
		}
	}
}

func (s *Space) removeObstacle(o *obstacle) {
	for _, shape := range o.shapes {
		s.space.RemoveShape(shape)
	}
	s.space.RemoveBody(o.body)
	delete(s.obstacles, o.id)
	s.mirrored = slices.DeleteFunc(s.mirrored, func(other *obstacle) bool { return other == o })
}
