package systems

import (
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

func seatedCamera(w donburi.World, seat int, active bool) donburi.Entity {
	return components.Spawn(w,
		components.With(components.Camera, components.CameraData{Active: active}),
		components.With(components.Seat, components.SeatData{Index: seat}))
}

func isActive(w donburi.World, camera donburi.Entity) bool {
	return components.Get(w, camera, components.Camera).Active
}

func TestOfTwoActiveCamerasInASeatTheOneOnScreenStaysWithAWarning(t *testing.T) {
	w := donburi.NewWorld()
	first, idle, second := seatedCamera(w, 0, true), seatedCamera(w, 0, false), seatedCamera(w, 0, true)
	shown, _ := relations.ActiveCamera(w)
	selectCamera(w)
	for _, camera := range []donburi.Entity{first, idle, second} {
		if isActive(w, camera) != (camera == shown) {
			t.Errorf("%v is active: %v; %v was on screen", camera, isActive(w, camera), shown)
		}
	}
	if warnings := components.Warnings.Of(w).Current; len(warnings) != 1 {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestEachSeatKeepsAnActiveCameraOfItsOwn(t *testing.T) {
	w := donburi.NewWorld()
	old, other, chosen := seatedCamera(w, 0, true), seatedCamera(w, 1, true), seatedCamera(w, 0, false)
	relations.Activate(w, chosen)
	selectCamera(w)
	if isActive(w, old) || !isActive(w, chosen) || !isActive(w, other) {
		t.Errorf("active are the old: %v; the chosen: %v; the other seat's: %v", isActive(w, old), isActive(w, chosen), isActive(w, other))
	}
	if warnings := components.Warnings.Of(w).Current; len(warnings) != 0 {
		t.Errorf("the warnings are %q", warnings)
	}
}
