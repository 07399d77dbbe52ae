package render

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/draw/raster"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func prepared(r *Renderer, game *sim.Game) {
	view, _ := game.View()
	r.trees, r.frame.mostError = cmp.Or(r.trees, &trees{}), mostError
	r.prepare(game.World(), view, 1280, 720, func(image.Rectangle, []byte) {})
}

func (f *frame) project(items []item, view qcam.View, width, height int) {
	f.begin(items, view, width, height)
	for i := range f.bands {
		f.bands[i].project(f)
	}
}

func (f *frame) polygons() (all []polygon) {
	for i := range f.bands {
		all = append(all, f.bands[i].list.all...)
	}
	return all
}

func TestScrollingAndPatchingTheShadowMapEqualsBakingItAfresh(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	r, sent := Renderer{trees: &trees{}}, image.NewRGBA(wholeMap)
	most := 0 // texels drawn in a frame
	game.AfterTick = func() {
		view, _ := game.View()
		texels := 0
		r.prepare(game.World(), view, 320, 180, func(area image.Rectangle, pixels []byte) {
			draw.Draw(sent, area, &image.RGBA{Pix: pixels, Stride: 4 * area.Dx(), Rect: area}, area.Min, draw.Src)
			texels += area.Dx() * area.Dy()
		})
		most = max(most, texels)
	}
	game.Play("tick")
	for _, walk := range []string{"down w; down d; wait 1.5", "up w; up d; down s; down a; wait 3"} {
		from := r.shadow.window
		most = 0
		if game.Play(walk); r.shadow.window.Min.X == from.Min.X || r.shadow.window.Min.Y == from.Min.Y || most > shadowSize*shadowSize/16 {
			t.Fatalf("the map went from %v to %v, drawing up to %d texels a frame", from, r.shadow.window, most)
		}
		if !slices.Equal(sent.Pix, r.shadow.encode(wholeMap)) {
			t.Fatal("what was sent differs from the map")
		}
		s := &r.shadow
		fresh := shadowMap{buffer: raster.New(shadowSize, shadowSize)}
		for _, c := range s.order {
			fresh.draw(c, wholeMap, s.window.Min)
		}
		for i, want := range fresh.buffer.Depth {
			at := wrapped(s.window.Min.Add(image.Pt(i%shadowSize, i/shadowSize)))
			if got := s.buffer.Depth[at.Y*shadowStride+at.X]; mgl64.Abs(float64(got-want)) > 0.1 {
				t.Fatalf("texel %v is %v, want %v", at, got, want)
			}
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
	v := &faded.frame.bands[1].translucent
	first, last := v.list[0], v.list[len(v.list)-1]
	if opacity := last.ghost.batches[0].vertices[0].ColorA; len(faded.frame.solidBatches()) != 0 || first.distance <= last.distance || mgl32.Abs(opacity-0.2) > 1e-6 {
		t.Errorf("%d solid batches; drawn from %+v to %+v, at %g", len(faded.frame.solidBatches()), first, last, opacity)
	}
}

// realLevels are other people's, and are skipped where they are not beside the repository.
var realLevels = map[string]mgl64.Vec3{
	"room.glb": {1.3, 0.05, -1.3}, "zdm2.glb": {13.7, -0.416, 2.7}, "dungeon.obj": {19.8, 14.985, -70.1},
	"nav_test.obj": {-0.6, -2.365, 5.2}, "undulating.obj": {5094.1, -3.842, 5024.8},
}

func play(tb testing.TB, name string) *simtest.Driver {
	spawn, real := realLevels[name]
	if !real {
		return simtest.New(tb, sim.Options{Scene: name})
	}
	path := "../../../../shared/levels/" + name
	if _, err := os.Stat(path); err != nil {
		tb.Skip("the level is not beside the repository")
	}
	return simtest.New(tb, sim.Options{Level: path, Spawn: &spawn})
}

// benchmarkTurning times the renderer's own CPU work while the view turns round the player.
func benchmarkTurning(b *testing.B, game *simtest.Driver) {
	game.Play("down mouse_left; stick right 0.6 0; tick")
	var r Renderer
	prepared(&r, game.Game)
	sent := 0
	for b.Loop() {
		game.Play("tick")
		prepared(&r, game.Game)
		triangles, _ := r.Sent()
		sent += triangles
	}
	b.ReportMetric(float64(sent)/float64(b.N), "triangles")
}

func BenchmarkFrame(b *testing.B) {
	for _, name := range append(slices.Sorted(maps.Keys(realLevels)), "world") {
		b.Run(name, func(b *testing.B) { benchmarkTurning(b, play(b, name)) })
	}
}

// BenchmarkLargeLevel tiles zdm2 up to a million triangles, and makes open hills of as many.
func BenchmarkLargeLevel(b *testing.B) {
	for _, tiles := range []int{1, 18} {
		b.Run(fmt.Sprint("zdm2x", tiles), func(b *testing.B) {
			game := play(b, "zdm2.glb")
			look := largestMesh(game.World())
			var all []collide.Triangle
			for i := range tiles {
				shift := mgl64.Vec3{float64((i+2)%6-2) * 80, 0, float64((i/6+1)%3-1) * 62}
				look.Shape.Mesh().Cull(nil, func(_ int, t *collide.Triangle) {
					all = append(all, collide.Triangle{t[0].Add(shift), t[1].Add(shift), t[2].Add(shift)})
				})
			}
			look.Shape, look.Colors = shapeOf(b, all), nil
			benchmarkTurning(b, game)
		})
	}
	for _, side := range []int{177, 708} {
		b.Run(fmt.Sprint("hills", 2*side*side), func(b *testing.B) {
			game := play(b, "arena")
			show(b, game, hills(side, 120/float64(side)))
			benchmarkTurning(b, game)
		})
	}
}

func largestMesh(w donburi.World) (largest *components.AppearanceData) {
	components.Each(w, components.Appearance, func(_ donburi.Entity, look *components.AppearanceData) {
		if mesh := look.Shape.Mesh(); mesh != nil && (largest == nil || mesh.Len() > largest.Shape.Mesh().Len()) {
			largest = look
		}
	})
	return largest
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
			benchmarkTurning(b, game)
		})
	}
}
