package sim_test

import (
	"math"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/sim"
)

func TestTheViewKeepsRealTimeWhileTheWorldIsSlowed(t *testing.T) {
	for _, scale := range []float64{0, 0.25, 1, 2} {
		r := onFloor(t)
		r.Playf("down mouse_left; tick; down w; wait 0.5; timescale %v", scale)
		from := r.feet()
		r.Play("wait 1")
		r.near("metres walked in a second", r.feet().Sub(from).Len(), 5*scale, 1e-6)
		r.Play("stick right 1 0; wait 0.5")
		r.near("yaw", r.view().Angles().Yaw, -75, 1e-6)
	}
}

func TestAJumpPressedWhilePausedDoesNotFire(t *testing.T) {
	r := onFloor(t)
	r.Play("wait 0.2; timescale 0; down space; tick; timescale 1")
	r.AfterTick = func() { r.near("height", r.feet()[1], 0, 0.01) }
	r.Play("wait 0.5; up space; tick")
	r.AfterTick = nil
	r.Play("down space; wait 0.2")
	r.expect(r.feet()[1] > 0.5, "a jump after the pause fires")
}

func TestABadTimeScalePauses(t *testing.T) {
	for _, scale := range []float64{-1, math.NaN()} {
		r := onFloor(t)
		r.Play("wait 0.2")
		from := r.feet()
		r.SetTimeScale(scale)
		r.Play("down w; wait 0.5")
		r.expect(r.feet() == from && r.view().Valid(), "the world stands still")
	}
}

func TestASystemSwitchesTheSceneWhenItsTickEnds(t *testing.T) {
	r := start(t, sim.Options{Scene: "arena"})
	old := r.World()
	r.after(systems.Physics, func(w donburi.World) {
		if w == old {
			components.Time.Of(w).Paused = true
			r.must(r.SwitchScene("versus"))
			r.expect(r.World() == old, "the tick finishes in its own world")
		}
	})
	r.Play("tick")
	r.expect(r.SceneName() == "versus" && components.Time.Of(r.World()).Paused, "the new scene is on, and still paused")
}
