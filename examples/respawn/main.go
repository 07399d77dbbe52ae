// Respawn removes the player with its camera, lets both return, and gives the camera another target.
package main

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

func main() {
	game, err := sim.New(sim.Options{Scene: "arena"})
	if err != nil {
		log.Fatal(err)
	}
	w := game.World()
	report := func(when string, ticks int) {
		for range ticks {
			game.Tick(1.0/60, input.State{})
		}
		_, _, alive := game.Player()
		view, live := game.View()
		fmt.Printf("%s: player %v, camera %v, pivot %v\n", when, alive, live, view.Pivot)
	}

	player, _, _ := game.Player()
	relations.Despawn(w, player) // its camera goes too
	report("despawned", 1)
	report("a second later", 60)

	statue := components.Spawn(w, components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{4, 0, 2}}))
	camera, _ := relations.ActiveCamera(w)
	if err := relations.SetTarget(w, camera, statue); err != nil {
		log.Fatal(err)
	}
	report("retargeted", 1)
}
