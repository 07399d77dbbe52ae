//go:build !release

package ownkeys

import (
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

var (
	crouch = input.NewAction("crouch", "", input.Key('c'), input.PadY)
	note   = input.NewAction("note", "", input.Key('n'))
	glide  = input.NewAction("glide", "", input.Space)
	spare  = input.NewAction("spare", "")
)

func start(t *testing.T, log *strings.Builder) *sim.Game {
	game, err := sim.New(sim.Options{DemoKeys: true, Log: log})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// press returns the actions that a button performs.
func press(game *sim.Game, button input.Button, preferences *input.Preferences) (actions []input.Action) {
	in := input.State{Focused: true, CustomPreferences: preferences}
	game.Tick(1.0/60, in)
	in.Held.Set(button, true)
	game.Tick(1.0/60, in)
	for action := range input.Action(input.MaxActions) {
		if components.Frame.Of(game.World()).Pressed(action) {
			actions = append(actions, action)
		}
	}
	return actions
}

func TestYourActionWinsWithOneWarning(t *testing.T) {
	var log strings.Builder
	game := start(t, &log)
	world := game.World()
	for button, want := range map[input.Button][]input.Action{
		input.Key('c'): {crouch}, input.PadY: {crouch}, input.Key('n'): {note}, input.Space: {input.Jump, glide},
	} {
		if got := press(game, button, nil); !slices.Equal(got, want) || game.World() != world {
			t.Errorf("%v performs %v, want %v", button, got, want)
		}
	}
	if press(game, input.PadBack, nil); game.World() == world {
		t.Error("the next scene lost its other button too")
	}
	for range 10 {
		game.Tick(1, input.State{})
	}
	want := `warning: your action "crouch" takes [pad_y c] from Quell's "next_profile"; rebind one to use both
warning: your action "note" takes [n] from Quell's "next_scene"; rebind one to use both
`
	if shown := components.Warnings.Of(game.World()).Current; log.String() != want || len(shown) > 0 {
		t.Errorf("logged:\n%sand still shows %v", log.String(), shown)
	}
}

func TestEveryDemoKeyYieldsAndComesBack(t *testing.T) {
	for _, action := range []input.Action{
		input.Shove, input.NextProfile, input.NextScene, input.Help, input.Fullscreen, input.FreeCamera,
		input.Despawn, input.Inspector, input.Profile3, input.RecordPoint, input.RecordShot, input.RecordZone, input.UndoRecord, input.PreviewShot,
	} {
		var log strings.Builder
		free, name := input.DefaultPreferences(), input.ActionNames()[action]
		free.Bind(crouch, input.Buttons{})
		free.Bind(note, input.Buttons{})
		taken, button, game := free, free.Bound(action).List()[0], start(t, &log)
		taken.Bind(spare, free.Bound(action))
		if got := press(game, button, &taken); !slices.Equal(got, []input.Action{spare}) || strings.Count(log.String(), name) != 1 {
			t.Errorf("%s: %v performs %v, and logged %q", name, button, got, log.String())
		}
		if got := press(game, button, &free); !slices.Contains(got, action) {
			t.Errorf("%s did not come back: %v", name, got)
		}
	}
}
