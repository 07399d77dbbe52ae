package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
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
		ui.HideHelp = !ui.HideHelp
	}
	components.Each(w, components.Camera, func(entity donburi.Entity, camera *components.CameraData) {
		camera.View.Aspect = ui.AspectIn(w, components.SeatOf(w, entity))
	})
}
