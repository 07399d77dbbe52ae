package render

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func TestLargeTexturesAreUploadedOneAFrameAndOnceForAllViews(t *testing.T) {
	var f gltfmaker.File
	for range 3 {
		material := object{"pbrMetallicRoughness": object{"baseColorTexture": f.Texture(image.NewGray(image.Rect(0, 0, 2048, 1400)), object{})}}
		f.Add("nodes", object{"mesh": f.Mesh(f.Quad([3]float32{}, [3]float32{1, 0, 0}, [3]float32{0, 1, 0}, 1, material))})
	}
	m, err := art.Load(fstest.MapFS{"boards.glb": {Data: f.GLB()}}, "boards.glb")
	if err != nil {
		t.Fatal(err)
	}
	w := play(t, "arena").World()
	components.Spawn(w, components.With(components.Model, components.ModelData{Model: m}))
	seats, err := New(2)
	if err != nil {
		t.Fatal(err)
	}
	for frame, view := range []*Renderer{seats[0], seats[1], seats[1].Second()} {
		if done := view.Preload(w); done != (frame == 2) || len(seats[0].sheets.images) != frame+1 {
			t.Fatalf("after frame %d there are %d sheets, and done is %v", frame, len(seats[0].sheets.images), done)
		}
	}
	if !seats[0].Preload(play(t, "arena").World()) || len(seats[0].sheets.images) > 0 {
		t.Error("the last world's textures were kept")
	}
}
