package main

import (
	"testing"

	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestDashFollowsTheMouseAndHasACooldown(t *testing.T) {
	game := simtest.New(t, sim.Options{Scene: "world"})
	if err := addDash(game.Game); err != nil {
		t.Fatal(err)
	}
	game.Play("down mouse_left; tick; mouse 600 0; tick") // capture, then turn 90° to the right
	game.Play("down q; tick; up q; wait 0.3; down q; wait 2")
	if _, feet, _ := game.Player(); feet.X() < 3 || feet.X() > 3.6 {
		t.Errorf("the player is at %v, not one dash along +X", feet)
	}
}
