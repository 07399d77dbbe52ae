package render

import (
	"image/color"
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func TestTheSameIsSentOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	game, renderers := play(t, "world"), map[int]*Renderer{1: {}, 7: {}}
	feet := components.Get(game.World(), components.PlayerIn(game.World(), 0), components.Transform).Position
	for i := range 6 {
		spawnCreature(t, game, feet.Add(mgl64.Vec3{float64(i - 3), 0, -2}), 0.1*float64(i))
	}
	game.Play("down w; stick right 0.5 0")
	for range 8 {
		game.Play("wait 0.2")
		for cores, r := range renderers {
			runtime.GOMAXPROCS(cores)
			prepared(r, game.Game)
		}
		one, many := renderers[1], renderers[7]
		if !slices.Equal(one.shadow.buffer.Depth, many.shadow.buffer.Depth) || !slices.EqualFunc(one.frame.solidBatches(), many.frame.solidBatches(), func(a, b *batch) bool {
			return a.style == b.style && slices.Equal(a.vertices, b.vertices) && slices.Equal(a.indices, b.indices)
		}) {
			t.Fatal("one core and seven differ")
		}
	}
}

func TestTheBandsAgreeOnTheTurnOfASeeThroughPane(t *testing.T) {
	game, r := play(t, "arena"), Renderer{}
	show(t, game, []collide.Triangle{{{-30, 0, -20}, {30, 0, -5}, {0, 9, -9}}}).Transparency = 0.5
	prepared(&r, game.Game)
	first := r.frame.bands[0].translucent.list
	for i := range r.frame.bands {
		if own := r.frame.bands[i].translucent.list; len(own) != 1 || mgl64.Abs(own[0].distance-first[0].distance) > 1e-3 {
			t.Errorf("band %d has %+v, and the first %+v", i, own, first)
		}
	}
}

func TestCoarserCopiesLetNoHillThroughARoad(t *testing.T) {
	ground := hills(120, 0.5)
	var road []collide.Triangle
	for _, own := range ground {
		if mgl64.Abs(own[0][0]) < 3 {
			road = append(road, collide.Triangle{own[0].Add(mgl64.Vec3{1: 0.02}), own[1].Add(mgl64.Vec3{1: 0.02}), own[2].Add(mgl64.Vec3{1: 0.02})})
		}
	}
	view := qcam.View{Shot: qcam.Shot{Pose: qcam.Pose{Position: mgl64.Vec3{0, 40, 45}, Rotation: qcam.Angles{Pitch: -42}.Rotation()}, FOV: 60}, Near: 0.1}
	for _, apart := range []bool{false, true} {
		game, r := play(t, "arena"), Renderer{}
		red := slices.Repeat([]color.RGBA{{R: 255}}, len(road))
		if apart {
			show(t, game, ground)
			place := qcam.Pose{Position: mgl64.Vec3{5, 1, 2}, Rotation: qcam.Angles{Yaw: 70}.Rotation()}
			var moved []collide.Triangle
			for _, own := range road {
				moved = append(moved, collide.Triangle{place.ToLocal(own[0]), place.ToLocal(own[1]), place.ToLocal(own[2])})
			}
			components.Spawn(game.World(), components.With(components.Transform, place),
				components.With(components.Appearance, components.AppearanceData{Shape: shapeOf(t, moved), Colors: red}))
			game.Play("tick")
		} else {
			show(t, game, slices.Concat(road, ground)).Colors = append(red, make([]color.RGBA, len(ground))...)
		}
		prepared(&r, game.Game)
		r.frame.project(r.items, view, testWidth, testHeight)
		all, holes, sent := asDrawn(&r.frame), 0, len(r.frame.polygons())
		for _, b := range r.frame.solidBatches() {
			b.indices = slices.DeleteFunc(b.indices, func(i uint32) bool { return b.vertices[i].ColorR < 0.9 })
		}
		alone := asDrawn(&r.frame)
		for y := 10; y < testHeight-10; y++ {
			for x := testWidth/2 - 4; x < testWidth/2+4; x++ {
				if at := y*testWidth + x; alone[at] < 0 && all[at] != alone[at] {
					holes++
				}
			}
		}
		if holes > 0 || alone[testHeight/2*testWidth+testWidth/2] >= 0 || sent > len(ground)/2 {
			t.Errorf("in meshes apart %v: %d pixels of hill show, and %d polygons are sent", apart, holes, sent)
		}
	}
}
