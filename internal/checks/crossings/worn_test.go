package crossings

import (
	"testing/fstest"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/scenes"
)

// wearBackwardWalker dresses the hero in a model that faces −Z and whose clips travel.
func wearBackwardWalker(g *game) {
	m, err := art.Load(fstest.MapFS{"walker.glb": {Data: gltfmaker.Walker{Yaw: 180, Travels: true}.GLB()}}, "walker.glb")
	g.must(err)
	scenes.Wear(g.World(), g.hero(), m)
	g.walk(1, 0, 0.5)
}

func isTurnedRound(g *game) bool {
	look := components.Get(g.World(), g.hero(), components.Model)
	return look != nil && look.Yaw == 0
}
