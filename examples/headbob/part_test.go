package main

import (
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestOnlyAProfileWithTheSectionSwitchesThePartOn(t *testing.T) {
	for profile, want := range map[string]bool{"bob.toml": true, "guarded": false} {
		game := simtest.New(t, sim.Options{Profile: profile})
		if _, part := components.First(game.World(), headBob); part.Enabled != want {
			t.Errorf("under %s the part is %+v", profile, part)
		}
	}
}
