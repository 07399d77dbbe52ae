package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// frameSubjects lists every Subject for a camera that frames them.
func frameSubjects(w donburi.World, _ donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	s := scratchSpace.Of(w)
	s.subjects = s.subjects[:0]
	if c.Framing.Enabled {
		components.Each(w, components.Subject, func(entity donburi.Entity, ball *components.SubjectData) {
			if pose := components.Get(w, entity, components.WorldTransform); pose != nil {
				s.subjects = append(s.subjects, qcam.Subject{Position: pose.ToWorld(mgl64.Vec3{0, ball.Height, 0}), Radius: ball.Radius, Weight: ball.Weight})
			}
		})
	}
	c.Context.Input.Subjects = s.subjects
	run(c)
}
