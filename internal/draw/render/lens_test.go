package render

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/qcam"
)

// flattened returns a shot some way into its blend to an orthographic lens.
func flattened(shot qcam.Shot, height, share float64) qcam.Shot {
	var m qcam.Manager
	m.BlendFrom(shot)
	shot.OrthoHeight = height
	_ = m.Submit(qcam.ModeSpec{ID: "flat", Active: true, Shot: shot, BlendTime: 1, Curve: qcam.Linear})
	shot, _ = m.Update(share)
	return shot
}

func collected(w donburi.World) *Renderer {
	r := &Renderer{trees: &trees{}, outlines: outlines{}, posed: map[donburi.Entity]*posedModel{}}
	r.collect(w)
	return r
}

func TestAnOrthographicLensAndItsBlendsDrawWhatTheirMatricesSay(t *testing.T) {
	for _, name := range []string{"world", "arena"} {
		game, random := play(t, name), rand.New(rand.NewPCG(7, 8))
		game.Play("tick")
		if name == "arena" {
			show(t, game, garden())
		}
		r := collected(game.World())
		for i := range 8 {
			view, _ := game.View()
			angles := qcam.Angles{Yaw: 360 * random.Float64(), Pitch: -5 - 80*random.Float64()}
			view.Shot = flattened(qcam.ArmShot(view.Pivot, angles, float64(3+4*i), 60), float64(6+3*i), []float64{1, 0.3, 1, 0.95}[i%4])
			view.HasPivot = false // so that the near plane cuts everything, as in the reference
			want := reference(r.items, view)
			for _, c := range []struct {
				mostError   float64
				reach, most int
			}{{0, 0, 8}, {mostError, 2, len(want) / 2000}} {
				r.frame.mostError = c.mostError
				r.frame.project(r.items, view, testWidth, testHeight)
				if wrong := countWrong(asDrawn(&r.frame), want, c.reach, 1e-4*float32(1+20*c.reach)); wrong > c.most {
					t.Errorf("%s, view %d, with copies up to %g pixels out: %d pixels are wrong", name, i, c.mostError, wrong)
				}
			}
		}
	}
}

func TestAnOrthographicNearPlaneCutsAWallButNotTheGround(t *testing.T) {
	game := play(t, "arena")
	wall := solid.Triangles(solid.Box(mgl64.Vec3{-50, 0, 6}, mgl64.Vec3{50, 50, 6.2}))
	show(t, game, append(wall, grid(1, func(i, k int) mgl64.Vec3 { return mgl64.Vec3{float64(9000*i - 4500), 0, float64(9000*k - 4500)} })...))
	r := collected(game.World())
	view := qcam.View{Shot: flattened(qcam.ArmShot(mgl64.Vec3{0, 1.5, 0}, qcam.Angles{Pitch: -15}, 4, 60), 8, 1), Near: 0.1}
	r.frame.project(r.items, view, testWidth, testHeight)
	drawn := asDrawn(&r.frame)
	for _, row := range []int{0, testHeight / 2, testHeight - 1} {
		above := 4 * (1 - (float64(row)+0.5)/(testHeight/2))
		depth := -view.ToWorld(mgl64.Vec3{0, above, 0})[1] / view.Forward()[1]
		if got, want := -float64(drawn[row*testWidth+100]), r.frame.nearness(depth); !(math.Abs(got/want-1) < 1e-5) {
			t.Errorf("row %d shows a nearness of %g, and the ground's, %.1f m deep, is %g", row, got, depth, want)
		}
	}
}

func TestASecondViewFadesNothing(t *testing.T) {
	game := play(t, "arena")
	game.Play("tick")
	player, _, _ := game.Player()
	components.Ensure(game.World(), player, components.Fade).Amount = 0.8
	var first Renderer
	prepared(&first, game.Game)
	second := first.Second()
	prepared(second, game.Game)
	if own, other := len(first.frame.ghosts), len(second.frame.ghosts); own != 1 || other != 0 {
		t.Errorf("the seat's view has %d faded things, and the second %d", own, other)
	}
}
