package sim_test

import (
	"fmt"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/sim"
)

func TestAMenuPausesAndIsWorkedByEveryDevice(t *testing.T) {
	for script, want := range map[string]string{
		"down enter": "A", "down down; tick; down space": "B", "down w; tick; down enter": "C", "down escape": "back",
		"down pad_down; tick; down pad_a": "B", "seat 2; stick left 0 1; wait 0.5; down pad_a": "B", "down pad_b": "back",
		"pointer 640 445; down mouse_left": "C", "pointer 5 5; tick; pointer 640 400; tick; down enter": "B", "pointer 5 5; down mouse_left": "",
	} {
		r, chosen := start(t, sim.Options{Level: floorWith(t), Players: 2}), ""
		r.after(systems.Menu, func(w donburi.World) { chosen += components.Menu.Of(w).Chosen })
		r.Play(click + "wait 0.2")
		*components.Menu.Of(r.World()) = components.MenuData{Items: []string{"A", "B", "C"}, Back: "back"}
		feet := r.feet()
		r.Play("tick;" + script + "; tick")
		r.expect(chosen == want && r.feet() == feet && !r.line().Captured && !r.line().Quit, fmt.Sprintf("%q chooses %q, not %q", script, want, chosen))
		r.Play("wait 0.2")
		r.expect(r.line().Captured == (want != "") && r.feet()[1] == feet[1] && chosen == want, script+": a choice gives the cursor back, and does not jump")
	}
}

func TestTheDemosPause(t *testing.T) {
	for script, want := range map[string]bool{
		"down p": true, "down p; tick; up p; tick; down p": false, "down p; tick; down escape": false,
		"down pad_start": false, click + "down pad_start": true, "seat 2; down pad_start": true,
		"bind jump p; down p": false, "bind pause o; down o": true,
	} {
		r := start(t, sim.Options{Level: floorWith(t), Players: 2})
		r.must(pause.Install(r.Game))
		r.Play(script + "; wait 0.1")
		r.expect(components.Frame.Of(r.World()).Paused == want, fmt.Sprint("after ", script, " paused is ", want))
	}
}
