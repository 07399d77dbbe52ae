package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// damp lets the pivot trail its target.
func damp(w donburi.World) {
	dt := components.Frame.Of(w).DT
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.Damping)
		if part == nil {
			return
		}
		if t.Cut {
			part.State = qcam.Damping{}
		}
		target, _ := relations.Target(w, camera)
		character := components.Get(w, target, components.Character)
		// It is still drawn in the air during the step in which it lands.
		airborne := character != nil && (!character.State.Grounded || character.State.AirTime > 0)
		trail := part.State.Update(part.Config, t.Feet, airborne, t.Centred.Angles().Yaw, dt).Sub(t.Feet)
		t.Centred.Pivot, t.Centred.Position = t.Centred.Pivot.Add(trail), t.Centred.Position.Add(trail)
		t.Desired, t.Shot = t.Centred, t.Centred
	})
}
