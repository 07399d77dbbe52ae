//go:build !release

package main

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// start plays on a copy of bob.toml, and returns its path and text.
func start(t *testing.T) (game *simtest.Driver, path, text string) {
	data, err := os.ReadFile("bob.toml")
	if err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), "bob.toml")
	write(t, path, string(data))
	game = simtest.New(t, sim.Options{Scene: "world", Profile: path})
	if err := addHeadBob(game.Game); err != nil {
		t.Fatal(err)
	}
	return game, path, string(data)
}

// expectBob walks out and back, and measures how far the eye rises and falls.
func expectBob(t *testing.T, game *simtest.Driver, when string, want float64) {
	t.Helper()
	game.Play("wait 2") // for any blend to end
	low, high := math.Inf(1), math.Inf(-1)
	game.AfterTick = func() {
		view, _ := game.View()
		low, high = min(low, view.Position.Y()), max(high, view.Position.Y())
	}
	game.Play("down w; wait 0.6; up w; down s; wait 0.6; up s")
	game.AfterTick = nil
	if got := (high - low) / 2; math.Abs(got-want) > 0.002 {
		t.Errorf("%s: the eye bobs by %.3f m, not %.3f m", when, got, want)
	}
}

func TestTheSectionIsReadAndTheRestKeepsItsDefault(t *testing.T) {
	game, _, _ := start(t)
	expectBob(t, game, "at the start", 0.1)
	if _, part := components.First(game.World(), headBob); part.Config.Stride != 2 {
		t.Errorf("the stride is %v", part.Config.Stride)
	}
}

func TestTuningSurvivesARespawnAndOtherProfilesAndIsSaved(t *testing.T) {
	game, path, _ := start(t)
	// From the end of the inspector's list: the player, then the part, with enabled and height under it.
	for _, key := range []string{"f1", "up", "up", "enter", "down", "down", "right", "right", "f1"} {
		game.Playf("down %s; tick; up %[1]s; tick", key)
	}
	_, part := components.First(game.World(), headBob)
	tuned := part.Config.Height
	if tuned < 0.103 {
		t.Fatalf("the inspector left the height at %v", tuned)
	}
	expectBob(t, game, "once tuned", tuned)

	game.Play("down backspace; tick; up backspace")
	expectBob(t, game, "after a respawn", tuned)

	game.Play("down c; tick; up c")
	expectBob(t, game, "under a profile without the section", 0)
	for _, camera := components.First(game.World(), components.Tracking); camera.Profile != "bob.toml"; {
		game.Play("down c; tick; up c; tick")
	}
	expectBob(t, game, "back under its own", tuned)

	if _, err := game.SaveProfile(); err != nil { // what the window calls for F2
		t.Fatal(err)
	}
	_, saved := components.First(simtest.New(t, sim.Options{Profile: path}).World(), headBob)
	data, _ := os.ReadFile(path)
	if saved.Config.Height != tuned || !strings.Contains(string(data), "# metres") {
		t.Errorf("the file should have a height of %v, and its comments:\n%s", tuned, data)
	}
}

func TestAnEditReloadsAndABadOneNamesItsLine(t *testing.T) {
	game, path, text := start(t)
	save := func(text string) error {
		write(t, path, text)
		_ = game.Reload() // a file is read once it has stood still between two calls
		return game.Reload()
	}
	if err := save(strings.Replace(text, "0.1", "0.25", 1)); err != nil {
		t.Fatal(err)
	}
	expectBob(t, game, "after a reload", 0.25)
	if err := save(text + "stride = 0\n"); err == nil || !strings.Contains(err.Error(), "bob.toml:9: head_bob.stride must be above 0") {
		t.Errorf("the error is %v", err)
	}
	expectBob(t, game, "while the file is broken", 0.25)
}
