package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/tuning"
)

// trackWindow gives every camera the shape of its viewport. An empty window keeps the last one.
func trackWindow(w donburi.World) {
	frame := components.Frame.Of(w)
	_, ui := components.First(w, components.UICamera)
	if ui == nil {
		return
	}
	if frame.Input.Width > 0 && frame.Input.Height > 0 {
		ui.Width, ui.Height = frame.Input.Width, frame.Input.Height
	}
	if frame.Pressed(input.Help) && !components.Menu.Of(w).IsOpen() { // they share a button of the pad
		active, _ := activeTracking(w, 0)
		showsTips := tuning.Of(w).Numbered && active != donburi.Null && !components.Cursor.Of(w).Busy
		if showsTips && !ui.HideHelp && !ui.AllHelp {
			ui.AllHelp = true
		} else {
			ui.AllHelp, ui.HideHelp = false, !ui.HideHelp
		}
	}
	components.Each(w, components.Camera, func(entity donburi.Entity, camera *components.CameraData) {
		camera.View.Aspect = ui.AspectIn(w, components.SeatOf(w, entity))
	})
}
