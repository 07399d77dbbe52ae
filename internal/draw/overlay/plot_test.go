//go:build !release

package overlay

import (
	"testing"

	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestThePlotStartsAfreshInANewScene(t *testing.T) {
	var o Overlay
	game := simtest.New(t, sim.Options{})
	game.AfterTick = func() { o.Observe(game.World()) }
	game.Play("wait 1")
	if got := len(o.tools.history.samples); got != 60 {
		t.Fatalf("%d samples after a second", got)
	}
	game.Play("down n; tick; up n; tick; tick")
	if got := len(o.tools.history.samples); got != 3 {
		t.Errorf("%d samples after three ticks in %s", got, game.SceneName())
	}
}
