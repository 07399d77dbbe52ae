package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// guard makes each tracking camera's shot its view, through the guard if that is on.
func guard(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		view := withLens(w, camera, t.Shot)
		if part := enabled(w, camera, components.Guard); part != nil {
			guarded := qcam.Guard(part.Config, view, t.Chest(), t.Scenery)
			if view = guarded.View; guarded.Issues != nil {
				t.Report.Issues = guarded.Issues
			}
			t.Report.Adjusted = view.ArmLength()
		}
		if view.Valid() {
			components.Get(w, camera, components.Camera).View = view
		}
	})
}

// withLens completes a shot with the camera's window shape and its set near plane.
func withLens(w donburi.World, camera donburi.Entity, shot qcam.Shot) qcam.View {
	return qcam.View{
		Shot: shot, Aspect: components.Get(w, camera, components.Camera).View.Aspect,
		Near: components.Get(w, camera, components.Orbit).Config.Near,
	}
}
