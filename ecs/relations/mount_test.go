package relations_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

func TestAMountStopsWhenItsRiderIsRemoved(t *testing.T) {
	w := donburi.NewWorld()
	rider, horse := components.Spawn(w), components.Spawn(w)
	if err := relations.Mount(w, rider, horse, mgl64.Vec3{}); err != nil {
		t.Fatal(err)
	}
	components.Ensure(w, horse, components.Intent).Move[0] = 1
	w.Remove(rider)
	if intent := *components.Get(w, horse, components.Intent); intent != (components.IntentData{}) {
		t.Errorf("its intent is %+v", intent)
	}
}
