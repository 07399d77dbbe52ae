package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// blendModes lets each camera's manager choose its shot from the modes submitted so far.
func blendModes(w donburi.World) {
	dt := components.Frame.Of(w).DT
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		manager := components.Get(w, camera, components.Manager)
		if t.Cut {
			manager.Cut()
		}
		t.Shot, t.Ready = manager.Update(dt)
	})
}
