package sim_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
)

func TestALevelsGateDoesNotPopTheView(t *testing.T) {
	for _, profile := range []string{"guarded", "agile"} {
		for _, move := range []string{"by = [0, 4, 0], seconds = 1", "by = [0, 4, 0], seconds = 0.4", "by = [5, 0, 0], seconds = 0.6"} {
			r := start(t, sim.Options{Profile: profile, Level: floorWith(t, block("box", vec{0, 0, 2.5}, vec{4, 4, 0.3}, "move = { pause = 3, "+move+" }"))})
			r.Play("wait 3.2")
			eye := r.view().Position
			r.expect(eye[2] > 5, "the arm is out while the gate is open")
			r.AfterTick = func() {
				now := r.view().Position
				r.expect(now.Sub(eye).Len() < 0.5 && now[1] > 0.9, fmt.Sprintf("%s, %s: the eye goes gently from %.2f to %.2f", profile, move, eye, now))
				eye = now
			}
			r.Play("wait 2.5")
			r.expect(eye[2] < 2.35, "the eye is in front of the gate")
		}
	}
}

func TestAModelsWaterIsWalkedIntoAndReported(t *testing.T) {
	pool := writeFile(t, "pool.obj", "o Pool-water\nv -50 3 -50\nv 0 3 50\nv 50 3 -50\nf 1 2 3\n")
	r := start(t, sim.Options{Profile: "guarded", Level: floorWith(t, fmt.Sprintf("[[mesh]]\nfile = %q", pool))})
	r.Play("teleport 0 5 0; wait 0.1")
	r.expect(!r.line().Camera.Underwater, "the eye is dry")
	r.Play("wait 2")
	r.expect(r.feet()[1] < 0.01 && r.view().Position[1] < 3 && r.line().Camera.Underwater, "the eye has followed the player under")
}

func TestALockedGiantDoesNotFade(t *testing.T) {
	r := start(t, sim.Options{Profile: "guarded", Level: floorWith(t, "[[dummy]]\nname = 'boss'\nat = [0, 0, -8]\nheight = 12")})
	r.Play(click + "down f; down w; wait 2.5")
	fade := components.Get(r.World(), components.Named(r.World(), "boss"), components.Fade)
	r.expect(r.feet()[2] < -5 && r.view().Angles().Pitch > 0 && (fade == nil || fade.AmountIn(0) == 0), "it stands whole over the player")
}

func TestEachSplitViewIsOfAFairWidth(t *testing.T) {
	for players := 2; players <= 4; players++ {
		r := start(t, sim.Options{Level: floorWith(t), Players: players})
		r.Play("tick")
		for seat := range players {
			view, _ := r.ViewIn(seat)
			r.near("a view's width", mgl64.RadToDeg(2*math.Atan(view.Aspect*math.Tan(mgl64.DegToRad(view.FOV)/2))), 92.5, 22.5)
		}
	}
}
