//go:build !release

package scenes

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// spawnFreeCamera makes the lasting free camera of a level that places one.
func (s *Scene) spawnFreeCamera(w donburi.World) {
	if s.freeCamera == nil {
		return
	}
	flight := qcam.Flight{Position: s.freeCamera.At, Angles: qcam.AnglesToward(s.freeCamera.LookAt.Sub(s.freeCamera.At))}
	lens := qcam.DefaultOrbitConfig()
	view := qcam.View{Shot: qcam.Shot{Pose: flight.Pose(), FOV: lens.FOV}, Aspect: 16.0 / 9, Near: lens.Near}
	components.Spawn(w,
		components.With(components.Camera, components.CameraData{View: view}),
		components.With(components.FreeCamera, components.FreeCameraData{Config: qcam.DefaultFlightConfig(), Flight: flight, Keep: true}))
}
