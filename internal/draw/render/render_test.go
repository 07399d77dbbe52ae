package render

import (
	"image"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func prepared(r *Renderer, game *sim.Game) {
	view, _ := game.View()
	r.prepare(game.World(), view, 1280, 720, func(image.Rectangle, []byte) {})
}

func TestPatchingTheShadowMapEqualsBakingItAfresh(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	var patched, fresh Renderer
	game.Play("tick")
	prepared(&patched, game.Game)
	prepared(&fresh, game.Game)
	before := slices.Clone(patched.shadow.buffer.Depth)
	game.AfterTick = func() { prepared(&patched, game.Game) }
	game.Play("down w; down d; wait 1.5")
	if slices.Contains(patched.shadow.dirty, wholeMap) || slices.Equal(before, patched.shadow.buffer.Depth) {
		t.Fatal("walking should redraw patches, and only patches")
	}
	clear(fresh.shadow.casters)
	prepared(&fresh, game.Game)
	for i, want := range fresh.shadow.buffer.Depth {
		if got := patched.shadow.buffer.Depth[i]; mgl64.Abs(float64(got-want)) > 0.1 {
			t.Fatalf("texel %d is %v, want %v", i, got, want)
		}
	}
}

func TestFadedThingsKeepTheirShadowsAndAreDrawnFarToNear(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Play("tick")
	var solid, faded Renderer
	prepared(&solid, game.Game)
	for _, it := range solid.items {
		components.Ensure(game.World(), it.entity, components.Fade).Amount = 0.8
	}
	prepared(&faded, game.Game)
	if !slices.Equal(solid.shadow.buffer.Depth, faded.shadow.buffer.Depth) {
		t.Error("fading changed the shadows")
	}
	v := &faded.projector.veils
	first, last := v.list[0], v.list[len(v.list)-1]
	if opacity := last.ghost.batches[0].vertices[0].ColorA; len(faded.projector.solid.batches) != 0 || first.distance <= last.distance || mgl32.Abs(opacity-0.2) > 1e-6 {
		t.Errorf("%d solid batches; drawn from %+v to %+v, at %g", len(faded.projector.solid.batches), first, last, opacity)
	}
}

// BenchmarkFrame times the renderer's own CPU work while the player runs in a circle, looking about.
func BenchmarkFrame(b *testing.B) {
	for _, options := range []sim.Options{{Scene: "world"}, {Level: "../../../../shared/levels/zdm2.glb", Spawn: &mgl64.Vec3{13.7, -0.416, 2.7}}} {
		b.Run(options.Scene+options.Level[min(len(options.Level), 23):], func(b *testing.B) {
			if _, err := os.Stat(options.Level); options.Level != "" && err != nil {
				b.Skip("the level is not beside the repository")
			}
			game := simtest.New(b, options)
			game.Play("down mouse_left; down w; stick right 0.6 0; tick")
			var r Renderer
			prepared(&r, game.Game)
			for b.Loop() {
				b.StopTimer()
				game.Play("tick")
				b.StartTimer()
				prepared(&r, game.Game)
			}
		})
	}
}

// BenchmarkTextures draws one level with its textures, without them, and without its normals too, as far as handing the triangles to Ebitengine.
func BenchmarkTextures(b *testing.B) {
	const level = "../../../../shared/art/kaykit_dungeon_blender.glb"
	if _, err := os.Stat(level); err != nil {
		b.Skip("the level is not beside the repository")
	}
	for _, name := range []string{"textured", "untextured", "flat"} {
		b.Run(name, func(b *testing.B) {
			game := simtest.New(b, sim.Options{Level: level, Spawn: &mgl64.Vec3{0, 0.1, 2}})
			components.Each(game.World(), components.ModelPart, func(_ donburi.Entity, part *components.ModelPartData) {
				for _, draw := range (*model.Handle)(part.Model).Model().Draws {
					if name == "untextured" {
						draw.Material.Texture, draw.UVs = nil, nil
					}
				}
				if name == "flat" {
					part.Model = nil
				}
			})
			game.Play("down mouse_left; stick right 0.6 0; tick")
			var r Renderer
			prepared(&r, game.Game)
			for b.Loop() {
				game.Play("tick")
				prepared(&r, game.Game)
			}
		})
	}
}
