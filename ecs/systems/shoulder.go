package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// shiftToShoulder moves the shot to one side, and swaps sides on request.
func shiftToShoulder(w donburi.World) {
	frame := components.Frame.Of(w)
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.Shoulder)
		if part == nil {
			return
		}
		if t.Cut {
			part.State.Cut()
		}
		if onScreen(w, camera) && frame.Pressed(input.SwapShoulder) {
			part.State.Left = !part.State.Left
		}
		t.Desired = part.State.Update(part.Config, t.Centred, t.Chest(), t.Scenery, frame.DT)
		t.Shot = t.Desired
	})
}
