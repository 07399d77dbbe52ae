package sim_test

import (
	"testing"

	"github.com/quell-go/quell/internal/program/build"
	"github.com/quell-go/quell/sim"
)

func TestCursorRules(t *testing.T) {
	r := onFloor(t)
	for _, step := range []struct {
		script         string
		captured, quit bool
	}{
		{"focus off; down mouse_left; tick", false, false},
		{"focus on; tick", false, false}, // the click was not in this window
		{"up mouse_left; tick; mouse 900 700; down mouse_left; tick; up mouse_left", true, false},
		{"size 1920 1080; tick", true, false},
		{"down escape; wait 1", false, false},
		{"up escape; down pad_start; tick; up pad_start", true, false},
		{"focus off; tick; focus on; tick", false, false},
		{click + "release; tick", false, false},
		{"down escape; tick", false, true},
	} {
		r.Play(step.script)
		if got := r.line(); got.Captured != step.captured || got.Quit != step.quit || r.view().Angles().Yaw != 0 {
			t.Fatalf("after %q: %+v", step.script, got)
		}
	}
}

func TestTabMakesAndRemovesAFreeCamera(t *testing.T) {
	r := onFloor(t)
	r.Play(click + "mouse 200 50; tick")
	before := r.view()
	r.Play("down tab; tick")
	got := r.line()
	if !build.Development {
		r.expect(got.Camera.Kind == "tracking" && got.Captured && got.Cameras == 1, "Tab does nothing in a release build")
		return
	}
	r.expect(got.Camera.Kind == "free" && !got.Captured && got.Cameras == 2 && r.view().Pose == before.Pose, "the free camera starts at the view")
	r.Play("up tab; down w; down space; wait 0.5; up w")
	r.expect(r.feet() == vec{} && r.view().Pose == before.Pose, "nothing moves without capture")
	r.tap("tab")
	r.expect(r.line().Cameras == 1 && r.view() == before, "the way back removes it")
}

func TestTheFreeCameraAndItsGate(t *testing.T) {
	needsDevelopment(t)
	r := start(t, sim.Options{Scene: "camera_test"})
	moved := func(script string) float64 {
		from := r.view().Position
		r.Play(script)
		return r.view().Position.Sub(from).Len()
	}
	r.Play("down mouse_right; down w; down tab; tick; up tab")
	r.near("with a button already down", moved("wait 1"), 0, 0)
	r.near("on the tick that arms", moved("up mouse_right; tick"), 0, 0)
	r.near("a second's flight", moved("down mouse_right; wait 1"), 5, 1e-9)
	r.near("with Shift", moved("down shift; wait 1; up shift"), 15, 1e-9)
	r.near("after a notch", moved("wheel 1; wait 1; wheel -1; tick")-5.0/60, 6, 1e-9)
	r.near("on the tick that capture ends", moved("up mouse_right; tick"), 0, 0)
	r.near("latched", moved("up w; down e; down m; wait 0.5; up m; wait 0.5"), 5, 1e-9)
	r.near("after losing focus", moved("focus off; tick; focus on; wait 1"), 0, 0)
	r.Play("down m; tick; up m; down mouse_right; tick")
	r.near("after Escape", moved("down escape; tick; up escape; wait 1"), 0, 0)
	r.expect(!r.WantsToQuit(), "Escape only released the cursor")

	left := r.view()
	r.Play("down tab; tick; up tab; tick")
	r.expect(r.line().Cameras == 2 && r.line().Camera.Kind == "tracking", "both cameras stay alive")
	r.tap("tab")
	r.expect(r.view() == left, "Tab returns to where it was left")
	r.Play("down backspace; wait 1.1")
	r.expect(r.line().Camera.Kind == "tracking" && r.line().Cameras == 2, "a respawn starts on the tracking camera")
}

func TestScenesSwitchInTheGame(t *testing.T) {
	r := start(t, sim.Options{})
	r.Play("down n; wait 1")
	r.expect(r.SceneName() == "arena" && r.line().Tick == 60, "a held key switches once, and ticks keep counting")
	r.expect(r.SwitchScene("moon") != nil, "an unknown scene is refused")
	r.must(r.SwitchProfile("shoulder"))
	r.Play("wait 1")
	r.expect(r.arm() < 2.6 && r.SwitchProfile("moon") != nil, "profiles switch by name")
}
