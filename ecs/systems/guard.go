package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// guard makes each tracking camera's shot its view.
func guard(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		view := &components.Get(w, camera, components.Camera).View
		view.Shot, view.Near = t.Shot, components.Get(w, camera, components.Orbit).Config.Near
	})
}
