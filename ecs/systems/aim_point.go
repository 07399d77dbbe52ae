package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// AimPoint returns what a tracking camera's crosshair is on, within reach metres, and what a shot
// from its target's chest would hit. Each owner is an entity. It reports false while the camera has no view.
func AimPoint(w donburi.World, camera donburi.Entity, reach float64) (qcam.AimPoint, bool) {
	tracking, lens := components.Get(w, camera, components.Tracking), components.Get(w, camera, components.Camera)
	if tracking == nil || lens == nil || !tracking.Ready {
		return qcam.AimPoint{}, false
	}
	solid := qcam.Scenery{World: components.Collision.Of(w), Filter: qcam.Filter{Exclude: components.LayerWalkThrough, Ignore: tracking.Scenery.Filter.Ignore}}
	return qcam.AimAt(lens.View, tracking.Chest(), reach, solid), true
}
