package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

const framingModeID = "camera.framing"

// frameSubjects submits the shot that holds every Subject.
func frameSubjects(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.Framing)
		if part == nil {
			withdraw(w, camera, framingModeID)
			return
		}
		if t.Cut {
			part.State = qcam.Framing{}
		}
		s := scratchSpace.Of(w)
		s.subjects = s.subjects[:0]
		components.Each(w, components.Subject, func(entity donburi.Entity, ball *components.SubjectData) {
			if pose := components.Get(w, entity, components.WorldTransform); pose != nil {
				s.subjects = append(s.subjects, qcam.Subject{Position: pose.ToWorld(mgl64.Vec3{0, ball.Height, 0}), Radius: ball.Radius, Weight: ball.Weight})
			}
		})
		aspect := components.Get(w, camera, components.Camera).View.Aspect
		shot, issues := part.State.Update(part.Config, s.subjects, aspect, t.Scenery, components.Frame.Of(w).DT)
		usable(w, "framing", issues)
		submitShot(w, camera, t, qcam.ModeSpec{
			ID: framingModeID, Type: "framing", Priority: FramingPriority, Active: shot.Valid(), Shot: shot, BlendTime: part.Config.BlendTime,
		})
	})
}
