package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

// selectCamera leaves at most one camera active, and swaps it on Tab.
func selectCamera(w donburi.World) {
	active, _ := relations.ActiveCamera(w)
	components.Each(w, components.Camera, func(entity donburi.Entity, camera *components.CameraData) {
		if camera.Active && entity != active {
			camera.Active = false
			components.Warn(w, "two cameras were active, so one was switched off; use relations.Activate")
		}
	})
	swapCameras(w)
}
