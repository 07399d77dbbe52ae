package relations_test

import (
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

func activatedIn(w donburi.World, seat int) donburi.Entity {
	camera := components.Spawn(w,
		components.With(components.Camera, components.CameraData{}),
		components.With(components.Seat, components.SeatData{Index: seat}))
	relations.Activate(w, camera)
	return camera
}

func TestEachSeatSeesItsLastActivatedCameraUnlessTheViewIsShared(t *testing.T) {
	w := donburi.NewWorld()
	activatedIn(w, 0)
	second, first := activatedIn(w, 1), activatedIn(w, 0)
	for shared, cameras := range map[bool][]donburi.Entity{false: {first, second}, true: {first, first}} {
		components.Stage.Of(w).SharedView = shared
		for seat, want := range cameras {
			if got, _ := relations.CameraIn(w, seat); got != want {
				t.Errorf("shared %v: seat %d sees %v, want %v", shared, seat, got, want)
			}
		}
	}
}
