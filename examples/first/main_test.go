package main

import (
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestWalkingAheadCollectsTheGem(t *testing.T) {
	game := simtest.New(t, sim.Options{Scenes: levels, Scene: "levels/meadow"})
	game.Play("down w; wait 2")
	if !components.Progress.Of(game.World()).Finished() {
		t.Error("the gem is still there")
	}
}
