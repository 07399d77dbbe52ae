//go:build !release

package overlay

import (
	"slices"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
)

func TestALineSaysWhyAKeyDidNothing(t *testing.T) {
	for _, c := range []struct{ scene, profile, script, keys, want string }{
		{"arena", "tracking", "", "f", "This camera has no lock-on. Try guarded (4), shoulder (5) or agile (6)."},
		{"arena", "tracking", "", "f 4", ""},
		{"arena", "tracking", "", "mouse_right", "This camera cannot aim. Try guarded (4), shoulder (5) or agile (6)."},
		{"arena", "tracking", "", "x", "This camera has no shoulder to swap. Try shoulder (5)."},
		{"arena", "agile", "", "x", "This camera is centred until you aim."},
		{"arena", "agile", "", "e", "This scene has nobody to shove."},
		{"arena", "shoulder", "", "f f x z mouse_right c", ""},
		{"arena", "shoulder", "", "f f x z mouse_right", ""},
		{"arena", "agile", "teleport -20 0 17; wait 0.1", "f", "No enemy is in sight within 20 m."},
		{"camera_test", "agile", "", "f", "This scene has no enemy to lock on to."},
		{"versus", "", "", "c", "This scene keeps its own camera."},
		{"versus", "", "", "3", "This scene keeps its own camera."},
		{"versus", "", "", "z", "This view does not swing behind you."},
		{"versus", "", "", "e", ""},
		{"camera_test", "tracking", "teleport 4 0 -31; wait 0.1", "", "This camera ignores the zone here. Try guarded (4), shoulder (5) or agile (6)."},
		{"camera_test", "tracking", "teleport -29 0.6 -75; wait 0.1", "", "This camera ignores the confiner here. Try guarded (4), shoulder (5) or agile (6)."},
		{"camera_test", "agile", "teleport 4 0 -31; wait 0.1", "", ""},
		{"arena", "tracking", "down f; wait 4.1", "", ""},
	} {
		g := watch(t, sim.Options{Scene: c.scene, Profile: c.profile})
		g.Play(c.script)
		g.tap(c.keys)
		if r := g.reasons[0]; r.seconds > 0 != (c.want != "") || c.want != "" && r.text != c.want {
			t.Errorf("%+v: got %+v", c, r)
		}
	}
}

func (g watched) help() (list []string) {
	_, ui := components.First(g.World(), components.UICamera)
	for _, c := range g.helpList(ui) {
		list = append(list, c.does)
	}
	return list
}

func TestTheDemoGivesAFewTipsAtATime(t *testing.T) {
	g := watch(t, sim.Options{Scene: "arena", Profile: "agile"})
	if got := g.help(); !slices.Equal(got, []string{"look", "move", "run", "jump", "hide; twice for all"}) {
		t.Fatalf("the first are %q", got)
	}
	g.tap("w shift space")
	if g.Play("wait 2"); g.help()[0] != "look" {
		t.Error("they moved on before all were tried")
	}
	g.Play("mouse 50 0; wait 2")
	seen := []string{"look", "move", "run", "jump"}
	for tips := g.help(); len(tips) > 1; tips = g.help() {
		seen = append(seen, tips[:len(tips)-1]...)
		g.Play("tick 1; tick 1; tick 1; tick 1; tick 1; tick 1; tick 1; tick 1; tick 1; tick 1; tick 1; tick 1")
	}
	if g.tap("h"); !slices.Equal(g.help(), []string{"controls"}) {
		t.Errorf("folded, the help has %q", g.help())
	}
	g.tap("h")
	if all := g.help(); !slices.Equal(all, append(seen, "hide this")) {
		t.Errorf("the tips were %q, and the whole list is %q", seen, all)
	}
}

func TestTheHelpHasTheWheelWhereverItZooms(t *testing.T) {
	for _, options := range []sim.Options{{Profile: "side_on"}, {Profile: "top_down"}, {Profile: "first_person"}, {Scene: "versus"}} {
		g := watch(t, options)
		g.Play("wait 0.2")
		before, _ := g.ViewIn(0)
		g.Play("wheel 2; tick")
		after, _ := g.ViewIn(0)
		if listed := slices.Contains(g.controls(), control{"Wheel", "zoom"}); listed != (after.FOV < before.FOV-1) {
			t.Errorf("%s%s: listed is %v, and the lens went from %v to %v", options.Scene, options.Profile, listed, before.FOV, after.FOV)
		}
	}
}

func TestTheTipsWaitWhileTheFreeCameraFlies(t *testing.T) {
	g := watch(t, sim.Options{Scene: "arena"})
	first := g.help()
	g.tap("tab m")
	g.Play("wait 13")
	if g.tap("m tab mouse_left"); !slices.Equal(g.help(), first) {
		t.Errorf("they went from %q to %q", first, g.help())
	}
}
