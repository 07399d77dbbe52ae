//go:build !release

package sim_test

import (
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/sim"
)

// strokes is a script that presses and releases each key in turn.
func strokes(keys string) (script string) {
	for key := range strings.FieldsSeq(keys) {
		script += "down " + key + "; tick; up " + key + "; tick;"
	}
	return script + "tick"
}

func TestOnePanelHasTheInputAndRestartingAsks(t *testing.T) {
	for keys, want := range map[string]struct {
		menu      string
		restarted bool
	}{
		"f1 p down enter": {"Restart the scene?", false}, "p f1 down enter": {"Restart the scene?", false},
		"p down enter enter": {"Paused", false}, "p down enter escape": {"Paused", false}, "p down enter p": {"", false},
		"f1 p escape": {"", false}, "p down enter up enter": {"", true},
	} {
		r := start(t, sim.Options{Level: floorWith(t)})
		r.must(pause.Install(r.Game))
		world := r.World()
		r.Play(strokes(keys))
		panel := inspect.Of(r.World())
		r.expect(components.Menu.Of(r.World()).Title == want.menu && (r.World() != world) == want.restarted, keys+": the menu")
		r.expect(!panel.Open && panel.Selected == 0 && !r.line().Quit, keys+": the inspector took nothing")
	}
}

func TestTheDemosKeysDoNothingInAPause(t *testing.T) {
	for _, c := range []struct{ pause, keys, resume string }{
		{strokes("p"), "n pad_back backspace c 3 tab", strokes("p")},
		{"timescale 0; tick", "n pad_back backspace", "timescale 1; tick"},
	} {
		for key := range strings.FieldsSeq(c.keys) {
			r := start(t, sim.Options{DemoKeys: true})
			r.must(pause.Install(r.Game))
			r.Play("tick")
			world, player := r.World(), components.PlayerIn(r.World(), 0)
			camera, tracking := components.First(world, components.Tracking)
			profile := tracking.Profile
			untouched := func() bool {
				return r.World() == world && components.PlayerIn(world, 0) == player &&
					components.Get(world, camera, components.Camera).Active && components.Get(world, camera, components.Tracking).Profile == profile
			}
			r.Play(c.pause + ";" + strokes(key) + ";" + c.resume)
			r.expect(untouched(), key+" does nothing in a pause")
			r.Play(strokes(key))
			r.expect(!untouched(), key+" acts after it")
		}
	}
}
