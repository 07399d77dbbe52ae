package scenes

import (
	"image/color"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

func TestWearRemovesOnlyTheFigure(t *testing.T) {
	m, err := art.Load(os.DirFS("../examples/quest"), "guard.glb")
	if err != nil {
		t.Fatal(err)
	}
	for _, fromOlderSave := range []bool{false, true} {
		w := donburi.NewWorld()
		owner := SpawnCharacter(w, mgl64.Vec3{3, 0, 0}, color.RGBA{}, color.RGBA{})
		if fromOlderSave {
			components.Each(w, figurePart, func(part donburi.Entity, _ *struct{}) { w.Entry(part).RemoveComponent(figurePart) })
		}
		parts, own := relations.Children(w, owner), ornament(box(1, 1, 1), color.RGBA{}, 0, 0.5, 0)
		hat, sword := own.spawn(w), own.spawn(w)
		_ = relations.SetParent(w, hat, owner)
		_ = relations.SetParent(w, sword, parts[len(parts)-1])
		held := relations.WorldPose(w, sword).Position
		for range 2 {
			Wear(w, owner, m)
			relations.Flush(w)
		}
		if left := relations.Children(w, owner); !slices.Equal(left, []donburi.Entity{hat, sword}) || relations.WorldPose(w, sword).Position.Sub(held).Len() > 1e-9 {
			t.Errorf("from an older save: %t; the children are %v, want the hat and the sword where they were", fromOlderSave, left)
		}
	}
}
