//go:build !release

package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
)

// author answers the free camera's keys that add to the level, undo, and preview a shot.
func author(w donburi.World) {
	frame, state := components.Frame.Of(w), directing.Of(w)
	if state.Draft == nil || !tuning.Of(w).Numbered {
		return
	}
	active, camera := relations.ActiveCamera(w)
	switch {
	case components.Get(w, active, components.FreeCamera) == nil:
		state.Draft.EndRail()
		state.Draft.Message, state.Preview = "", directing.Preview{}
	case state.Preview.Name != "":
		directing.ShowPreview(w, &camera.View, frame.Pressed(input.PreviewShot) || frame.Pressed(input.Skip) || frame.Pressed(input.FreeCamera))
	case frame.Pressed(input.PreviewShot):
		directing.StartPreview(w, camera.View)
	case frame.Pressed(input.UndoRecord):
		state.Draft.Undo(w)
	default:
		view := camera.View // spawning a zone may move the component
		if frame.Pressed(input.RecordPoint) {
			state.Draft.AddPoint(w, view)
		}
		if frame.Pressed(input.RecordShot) {
			state.Draft.AddShot(w, view)
		}
		if frame.Pressed(input.RecordZone) {
			state.Draft.AddZone(w, view)
		}
	}
}
