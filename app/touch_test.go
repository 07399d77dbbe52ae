package app

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestTouchPlaysTheGameAndItsRecordingReplays(t *testing.T) {
	newGame := func() *sim.Game {
		game, err := sim.New(sim.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return game
	}
	var recording bytes.Buffer
	game, d := newGame(), devices{width: 375, height: 667}
	out := outputs{game: game, recorder: script.NewRecorder(&recording, "")}
	play := func(ticks int, events ...touch.Event) {
		for _, event := range events {
			d.touch.Add(event)
		}
		for range ticks {
			in := input.State{Focused: true, Width: d.width, Height: d.height}
			d.readTouch(&in, game.World())
			out.Tick(1.0/60, in)
		}
	}
	tap := func(action input.Action) {
		at := d.touch.Buttons[slices.IndexFunc(d.touch.Buttons, func(b touch.Button) bool { return b.Action == action })].Centre
		play(10, touch.Event{Phase: touch.Began, Finger: 2, At: at}, touch.Event{Phase: touch.Ended, Finger: 2, At: at})
	}
	play(2, touch.Event{Phase: touch.Began, At: mgl64.Vec2{80, 550}}, touch.Event{Phase: touch.Began, Finger: 1, At: mgl64.Vec2{250, 300}})
	tap(input.NextScene)
	tap(input.NextProfile)
	_, start, _ := game.Player()
	play(20, touch.Event{Phase: touch.Moved, At: mgl64.Vec2{80, 500}}, touch.Event{Phase: touch.Moved, Finger: 1, At: mgl64.Vec2{290, 300}})
	tap(input.Jump)
	_, feet, _ := game.Player()
	view, _ := game.View()
	_, camera := components.First(game.World(), components.Tracking)
	if moved := feet.Sub(start); moved[2] > -1 || moved[1] < 0.3 || math.Abs(view.Angles().Yaw+15) > 1e-6 {
		t.Errorf("moved by %v and turned to %v", moved, view.Angles())
	}
	if game.SceneName() != scenes.Names()[1] || camera.Profile != "spring_arm" {
		t.Errorf("playing %s with %s", game.SceneName(), camera.Profile)
	}

	replay := simtest.New(t, sim.Options{})
	replay.Play(recording.String())
	if again, _ := replay.View(); again != view {
		t.Errorf("the replay ends at %v, not %v", again, view)
	}
}
