package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// sweepArm shortens each tracking camera's arm to clear the scenery.
func sweepArm(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		arm := components.Get(w, camera, components.Arm)
		t.Radius = arm.ProbeRadius
		t.Shot, t.Hit, t.Blocked = qcam.SweepArm(*arm, t.Desired, t.Scenery)
		view := &components.Get(w, camera, components.Camera).View
		view.Shot, view.Near = t.Shot, components.Get(w, camera, components.Orbit).Config.Near
	})
}
