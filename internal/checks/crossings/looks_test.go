package crossings

import (
	"image/color"
	"slices"
	"sync"
	"testing/fstest"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
)

var armModel = sync.OnceValues(func() (*art.Model, error) {
	return art.Load(fstest.MapFS{"arm.glb": {Data: gltfmaker.Arm()}}, "arm.glb")
})

var skyFeature = feature{
	name: "sky and grid", profile: "agile",
	level: "grid = false\n[sky]\ntop = '#05060f'\nfog = 60",
	start: func(g *game) { components.Sky.Of(g.World()).SunPitch = -10 },
	works: func(g *game) bool {
		want := components.DefaultSky()
		want.Top, want.Fog, want.SunPitch = color.RGBA{5, 6, 15, 255}, 60, -10
		return *components.Sky.Of(g.World()) == want && components.Stage.Of(g.World()).NoGrid
	},
}

var boneFeature = feature{
	name: "bone, tint and hidden node", profile: "agile",
	start: func(g *game) {
		m, err := armModel()
		g.must(err)
		w, hero := g.World(), g.hero()
		components.Ensure(w, hero, components.Model).Model = m
		components.Ensure(w, hero, components.Animation).Play("Raise", 0.2)
		components.Ensure(w, hero, components.Hidden).Nodes = []string{"knife"}
		components.Ensure(w, hero, components.Tint).Flash = color.NRGBA{255, 0, 0, 99}
		g.must(relations.Attach(w, components.Spawn(w, components.With(components.Name, "torch")), hero, "hand", qcam.Pose{}))
		g.walk(1, 0, 0.3)
	},
	works: func(g *game) bool {
		w, hero := g.World(), g.hero()
		hand, err := relations.BonePose(w, hero, "hand")
		g.must(err)
		torch := components.Get(w, components.Named(w, "torch"), components.WorldTransform)
		return torch.Position.Sub(hand.Position).Len() < 1e-9 && components.Get(w, hero, components.Tint).Flash == color.NRGBA{255, 0, 0, 99} &&
			slices.Equal(components.Get(w, hero, components.Hidden).Nodes, []string{"knife"})
	},
}
