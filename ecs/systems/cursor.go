package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// gateCursor captures and frees the cursor, and notices a wish to quit.
func gateCursor(w donburi.World) {
	frame, cursor := components.Frame.Of(w), components.Cursor.Of(w)
	_, tracking := activeTracking(w, 0)
	looking := looksPastInspector(w)
	cursor.Quit = cursor.Update(qcam.CursorInput{
		Focused: frame.Input.Focused,
		Capture: tracking != nil && (looking || frame.Pressed(input.CaptureCursor)),
		Escape:  frame.Pressed(input.ReleaseCursor),
		Release: frame.Input.CursorLost || cursor.Busy && !looking,
	})
	gateFreeCameras(w)
}

// activeTracking returns a seat's active camera if it is a tracking one, or donburi.Null and nil.
func activeTracking(w donburi.World, seat int) (donburi.Entity, *components.TrackingData) {
	camera, _ := relations.CameraIn(w, seat)
	if tracking := components.Get(w, camera, components.Tracking); tracking != nil {
		return camera, tracking
	}
	return donburi.Null, nil
}
