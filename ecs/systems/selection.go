package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// selectCamera leaves at most one camera active in each seat, and swaps it on Tab.
func selectCamera(w donburi.World) {
	var taken [input.MaxSeats]bool
	components.Each(w, components.Camera, func(entity donburi.Entity, camera *components.CameraData) {
		seat := components.SeatOf(w, entity)
		if camera.Active && taken[seat] {
			camera.Active = false
			components.Warn(w, "two cameras were active, so one was switched off; use relations.Activate")
		}
		taken[seat] = taken[seat] || camera.Active
	})
	author(w)
	swapCameras(w)
}
