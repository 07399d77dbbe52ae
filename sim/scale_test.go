package sim_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

// spawnField spawns entities 2 m apart, well away from the player.
func spawnField(w donburi.World, count int, with ...components.Value) (field []donburi.Entity) {
	for i := range count {
		at := qcam.Pose{Position: mgl64.Vec3{100 + float64(i%300*2), 0, float64(i / 300 * 2)}}
		field = append(field, components.Spawn(w, append([]components.Value{components.With(components.Transform, at)}, with...)...))
	}
	return field
}

var cube = components.With(components.Collider, components.ColliderData{Shape: collide.Box(mgl64.Vec3{0.5, 0.5, 0.5}), Layers: components.LayerScenery})

func mustSetParent(tb testing.TB, w donburi.World, child, parent donburi.Entity) {
	if err := relations.SetParent(w, child, parent); err != nil {
		tb.Fatal(err)
	}
}

func benchmarkTicks(b *testing.B, fill func(donburi.World)) {
	r := start(b, sim.Options{Scene: "arena"})
	fill(r.World())
	r.Play("tick; tick")
	for b.Loop() {
		r.Tick(1.0/60, input.State{})
	}
}

func BenchmarkStillEntities(b *testing.B) {
	const count = 100_000
	b.Run("bare", func(b *testing.B) { benchmarkTicks(b, func(w donburi.World) { spawnField(w, count) }) })
	b.Run("solid", func(b *testing.B) { benchmarkTicks(b, func(w donburi.World) { spawnField(w, count, cube) }) })
	b.Run("pairs", func(b *testing.B) {
		benchmarkTicks(b, func(w donburi.World) {
			field := spawnField(w, count)
			for i := 0; i < count; i += 2 {
				mustSetParent(b, w, field[i+1], field[i])
			}
		})
	})
}

func BenchmarkCameras(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			benchmarkTicks(b, func(w donburi.World) {
				for _, target := range spawnField(w, count) {
					components.Get(w, scenes.SpawnCamera(w, target), components.Camera).Active = false
				}
			})
		})
	}
}

// benchmarkChange times a change and the tick after it, at a size and at four times that.
func benchmarkChange(b *testing.B, count int, prepare func(w donburi.World, count int) (change func())) {
	for _, count := range []int{count / 4, count} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				r := start(b, sim.Options{Scene: "arena"})
				change := prepare(r.World(), count)
				r.Play("tick; tick")
				b.StartTimer()
				change()
				r.Play("tick")
			}
		})
	}
}

func despawnShuffled(w donburi.World, list []donburi.Entity) func() {
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return func() {
		for _, entity := range list {
			relations.Despawn(w, entity)
		}
	}
}

func BenchmarkDespawnCrates(b *testing.B) {
	benchmarkChange(b, 10_000, func(w donburi.World, count int) func() {
		return despawnShuffled(w, spawnField(w, count, cube, components.With(components.Body, components.BodyData{Mass: 10})))
	})
}

func BenchmarkDespawnSiblings(b *testing.B) {
	benchmarkChange(b, 40_000, func(w donburi.World, count int) func() {
		field := spawnField(w, count+1)
		for _, child := range field[1:] {
			mustSetParent(b, w, child, field[0])
		}
		return despawnShuffled(w, field[1:])
	})
}

func BenchmarkBuildChain(b *testing.B) {
	benchmarkChange(b, 10_000, func(w donburi.World, count int) func() {
		return func() {
			field := spawnField(w, count)
			for i := range field[1:] {
				mustSetParent(b, w, field[i+1], field[i])
			}
		}
	})
}
