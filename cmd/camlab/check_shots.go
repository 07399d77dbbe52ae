package main

import (
	"io"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

// flyShots notes where each of a level's shots meets a wall.
func flyShots(scene *scenes.Scene, out io.Writer) error {
	game, err := sim.New(sim.Options{Loaded: scene})
	if err != nil || directing.Of(game.World()).Shots == 0 {
		return err
	}
	game.Tick(0, input.State{}) // which places the colliders
	w := game.World()
	scenery := qcam.Scenery{World: components.Collision.Of(w), Filter: qcam.Filter{Exclude: components.LayerPlayer | components.LayerSeeThrough}}
	printNotes(out, directing.Of(w).Collisions(scenery))
	return nil
}
