package sim_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

func ExampleNew() {
	game, err := sim.New(sim.Options{Scene: "arena", Setup: func(w donburi.World, _ string) {
		pillar := collide.Box(mgl64.Vec3{1, 6, 1})
		components.Spawn(w,
			components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{0, 3, 3}}),
			components.With(components.Collider, components.ColliderData{Shape: pillar}),
			components.With(components.Appearance, components.AppearanceData{Shape: pillar}))
	}})
	if err != nil {
		log.Fatal(err)
	}
	game.Tick(1.0/60, input.State{Focused: true})
	view, _ := game.View()
	fmt.Printf("%.2f\n", view.Position.Z())
	// Output: 2.18
}
