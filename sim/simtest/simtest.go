// Package simtest drives a game from a test, with no window. Input is written
// in the script language of docs/commands.md, and goes through the real schedule.
package simtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/sim"
)

// Driver is a game with a keyboard, a mouse and a gamepad attached. It starts
// focused, at 1280x720, with the cursor free.
type Driver struct {
	*sim.Game
	Hz        float64 // ticks a second; 60 unless changed
	AfterTick func()  // if set, is called after every tick

	t      testing.TB
	player *script.Player
}

// New starts a game, and fails the test if it cannot.
func New(t testing.TB, options sim.Options) *Driver {
	t.Helper()
	game, err := sim.New(options)
	if err != nil {
		t.Fatal(err)
	}
	return Drive(t, game)
}

// Drive attaches to a game that your own code has made.
func Drive(t testing.TB, game *sim.Game) *Driver {
	return &Driver{Game: game, Hz: 60, t: t, player: script.NewPlayer(1280, 720)}
}

// Playf is [Driver.Play] with the script formatted as by fmt.Sprintf.
func (d *Driver) Playf(format string, args ...any) {
	d.t.Helper()
	d.Play(fmt.Sprintf(format, args...))
}

// Play runs script commands, parted by semicolons or new lines, such as
// "down w; wait 1; up w". Buttons stay held between calls. It stops early on a
// tick that quits.
func (d *Driver) Play(text string) {
	d.t.Helper()
	commands, err := script.Parse("script", []byte(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		d.t.Fatal(err)
	}
	d.player.Load(commands, d.Hz)
	for d.player.Step(d.Game) {
		if d.AfterTick != nil {
			d.AfterTick()
		}
		if d.WantsToQuit() {
			return
		}
	}
	if d.player.Err != nil {
		d.t.Fatal(d.player.Err)
	}
}
