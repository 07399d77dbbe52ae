package render

import (
	"image"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/draw/raster"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim/simtest"
)

// The size is no multiple of a tile.
const testWidth, testHeight = 470, 262

var testScreen = image.Rect(0, 0, testWidth, testHeight)

func shapeOf(tb testing.TB, triangles []collide.Triangle) collide.Shape {
	mesh, err := collide.NewMesh(triangles)
	if err != nil {
		tb.Fatal(err)
	}
	return mesh.Shape()
}

// show leaves a mesh as the only thing in sight.
func show(tb testing.TB, game *simtest.Driver, triangles []collide.Triangle) *components.AppearanceData {
	w := game.World()
	components.Each(w, components.Appearance, func(entity donburi.Entity, _ *components.AppearanceData) {
		w.Entry(entity).RemoveComponent(components.Appearance)
	})
	entity := components.Spawn(w, components.With(components.Transform, qcam.Pose{}), components.With(components.Appearance, components.AppearanceData{Shape: shapeOf(tb, triangles)}))
	game.Play("tick")
	return components.Get(w, entity, components.Appearance)
}

// grid makes two triangles of each square between points.
func grid(side int, at func(i, k int) mgl64.Vec3) (all []collide.Triangle) {
	for i := range side {
		for k := range side {
			all = append(all, collide.Triangle{at(i, k), at(i, k+1), at(i+1, k)}, collide.Triangle{at(i+1, k), at(i, k+1), at(i+1, k+1)})
		}
	}
	return all
}

func hills(side int, spacing float64) []collide.Triangle {
	return grid(side, func(i, k int) mgl64.Vec3 {
		x, z := float64(i-side/2)*spacing, float64(k-side/2)*spacing
		return mgl64.Vec3{x, 1.5*math.Sin(x/5)*math.Sin(z/7) + 0.1*math.Sin(x+z) - 1, z}
	})
}

// garden has closed balls, some inside out and some with a hole, on hills, in a closed box.
func garden() []collide.Triangle {
	const side = 24
	all := append(hills(60, 0.5), solid.Triangles(solid.Box(mgl64.Vec3{-12, -3, -12}, mgl64.Vec3{12, 6, 12}))...)
	for n := range 9 {
		ball := grid(side, func(i, k int) mgl64.Vec3 {
			return mgl64.SphericalToCartesian(float64(n%2*4-2), math.Pi*float64(i)/side, 2*math.Pi*float64(k)/side).Add(mgl64.Vec3{float64(n%3*7 - 7), 2, float64(n/3*7 - 7)})
		})
		all = append(all, ball[n/7*400:]...)
	}
	return all
}

// reference draws every triangle of every item, and returns the negative of the nearness at each pixel.
func reference(items []item, view qcam.View) []float32 {
	view.Aspect = float64(testWidth) / testHeight
	buffer, toClip, lens := raster.New(testWidth, testHeight), view.ProjectionMatrix(far), lensFor(view, testHeight/2)
	for _, it := range items {
		toView := view.ViewMatrix().Mul4(mgl64.Translate3D(it.pose.Position.Elem())).Mul4(it.pose.Rotation.Mat4())
		draw := func(_ int, t *collide.Triangle) {
			var room [4]mgl64.Vec3
			kept := room[:0]
			for k := range 3 {
				a, b := mgl64.TransformCoordinate(t[k], toView), mgl64.TransformCoordinate(t[(k+1)%3], toView)
				if -a[2] >= view.Near {
					kept = append(kept, a)
				}
				if (-a[2] >= view.Near) != (-b[2] >= view.Near) {
					kept = append(kept, a.Add(b.Sub(a).Mul((-view.Near-a[2])/(b[2]-a[2]))))
				}
			}
			for k, c := range kept {
				at := mgl64.TransformCoordinate(c, toClip)
				kept[k] = mgl64.Vec3{testWidth / 2 * (1 + at[0]), testHeight / 2 * (1 - at[1]), -lens.nearness(-c[2])}
				if k >= 2 {
					buffer.Triangle(kept[0], kept[k-1], kept[k], testScreen, 0, 0)
				}
			}
		}
		if it.opacity < 0.996 {
			continue
		}
		for _, t := range solid.Triangles(it.faces) {
			if t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Dot(it.pose.ToLocal(lens.apex).Sub(t[0])) > 0 { // a shape has no inside
				draw(0, &t)
			}
		}
		if mesh := it.look.Shape.Mesh(); mesh != nil {
			mesh.Cull(nil, draw)
		}
	}
	return buffer.Depth
}

// asDrawn follows the passes on the solid layer, and returns −1/w of what is left at each pixel.
func asDrawn(f *frame) []float32 {
	depth, shown, none := raster.New(testWidth, testHeight), raster.New(testWidth, testHeight).Depth, raster.New(testWidth, testHeight)
	each := func(wanted func(role) bool, pixel func(at int, own float32)) {
		for _, b := range f.solidBatches() {
			for i := 0; i < len(b.indices) && wanted(b.style.role); i += 3 {
				var corners [3]mgl64.Vec3
				for k := range corners {
					corners[k] = mgl64.Vec3{float64(b.vertices[b.indices[i+k]].DstX), float64(b.vertices[b.indices[i+k]].DstY)}
				}
				v := &b.vertices[b.indices[i]]
				none.Masked(corners[0], corners[1], corners[2], testScreen, 0, 0, func(x, y int, second, third float64) bool {
					middle := v.Custom2 + float32(second)*(b.vertices[b.indices[i+1]].Custom2-v.Custom2) + float32(third)*(b.vertices[b.indices[i+2]].Custom2-v.Custom2)
					pixel(y*testWidth+x, -min(v.Custom0*(float32(x)+0.5-testWidth/2)+v.Custom1*(float32(y)+0.5-testHeight/2)+middle, v.Custom3))
					return false
				})
			}
		}
	}
	each(func(r role) bool { return r == hiding }, func(at int, own float32) { depth.Depth[at] = min(depth.Depth[at], own) })
	each(func(r role) bool { return r == bare }, func(at int, own float32) { shown[at] = own })
	each(func(r role) bool { return r != bare }, func(at int, own float32) {
		if own <= depth.Depth[at] {
			shown[at] = own
		}
	})
	return shown
}

// countWrong counts the pixels whose depth lies outside the range of the reference's, up to reach pixels away.
func countWrong(got, want []float32, reach int, slack float32) (wrong int) {
	for at, own := range got {
		low, high := float32(0), float32(-math.MaxFloat32)
		for y := max(at/testWidth-reach, 0); y <= min(at/testWidth+reach, testHeight-1); y++ {
			for x := max(at%testWidth-reach, 0); x <= min(at%testWidth+reach, testWidth-1); x++ {
				low, high = min(low, want[y*testWidth+x]), max(high, min(want[y*testWidth+x], 0))
			}
		}
		own = min(own, 0)
		if own < low*(1+slack) || own > high*(1-slack) {
			wrong++
		}
	}
	return wrong
}

func TestNothingVisibleIsCulled(t *testing.T) {
	for _, name := range append(slices.Sorted(maps.Keys(realLevels)), "world", "arena") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, random := play(t, name), rand.New(rand.NewPCG(5, 6))
			game.Play("tick")
			if name == "arena" {
				show(t, game, garden())
			}
			r := Renderer{trees: &trees{}, outlines: outlines{}, posed: map[donburi.Entity]*posedModel{}}
			r.collect(game.World())
			for i := range 16 {
				view, _ := game.View()
				spread := mgl64.Vec3{random.NormFloat64(), 0.3 * math.Abs(random.NormFloat64()), random.NormFloat64()}
				view.Position = view.Pivot.Add(spread.Mul(float64(1 + i%4*4))) // some of these are in walls, or outside
				view.Rotation = qcam.AnglesToward(mgl64.Vec3{random.NormFloat64(), 0, random.NormFloat64()}.Sub(spread)).Rotation()
				want := reference(r.items, view)

				// A centre that lies on an edge can fall either way, by rounding.
				r.frame.mostError = 0
				r.frame.project(r.items, view, testWidth, testHeight)
				if wrong := countWrong(asDrawn(&r.frame), want, 0, 0.002); wrong > 4 {
					t.Errorf("view %d: %d pixels are wrong", i, wrong)
				}
				r.frame.mostError = mostError
				r.frame.project(r.items, view, testWidth, testHeight)
				// Coarser copies move outlines, and a gap between two balls can widen by more than either moves.
				if wrong := countWrong(asDrawn(&r.frame), want, 2, 0.005); wrong > len(want)/2000 {
					t.Errorf("view %d: with coarser copies, %d pixels are more than two pixels out", i, wrong)
				}
			}
		})
	}
}

func TestWhatIsHiddenOrFarIsNotSent(t *testing.T) {
	sent := func(triangles []collide.Triangle) int {
		game, r := play(t, "arena"), Renderer{}
		show(t, game, triangles)
		prepared(&r, game.Game)
		count, _ := r.Sent()
		return count
	}
	wall := solid.Triangles(solid.Box(mgl64.Vec3{-50, -50, 2}, mgl64.Vec3{50, 50, 2.1}))
	coarse, fine, hidden := sent(hills(60, 1)), sent(hills(180, 1.0/3)), sent(append(hills(60, 1), wall...))
	if fine > 3*coarse || hidden > coarse/4 {
		t.Errorf("sent %d triangles; of nine times as many, %d; and behind a wall, %d", coarse, fine, hidden)
	}
}

func TestRepaintingOneTriangleOfAFlatMeshShows(t *testing.T) {
	game, r := play(t, "arena"), Renderer{}
	floor := grid(20, func(i, k int) mgl64.Vec3 { return mgl64.Vec3{float64(i - 10), 0, float64(k - 12)} })
	look := show(t, game, floor)
	look.Colors = make([]color.RGBA, len(floor))
	prepared(&r, game.Game)
	look.Colors[2*(10*20+10)].R = 255
	prepared(&r, game.Game)
	red := 0
	for _, p := range r.frame.polygons() {
		red += int(p.origin.ColorR)
	}
	if red < 1 || red > 4 || len(r.frame.polygons()) < 200 {
		t.Errorf("%d of %d polygons are red", red, len(r.frame.polygons()))
	}
}
