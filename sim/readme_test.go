package sim_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

type Balloon struct{ Speed float64 } // m/s

var balloon = donburi.NewComponentType[Balloon]()

func rise(w donburi.World) {
	components.Each(w, balloon, func(e donburi.Entity, b *Balloon) {
		components.Ensure(w, e, components.Transform).Position[1] += b.Speed * components.Frame.Of(w).DT
	})
}

func addRise(game *sim.Game) error {
	return game.Schedule().InsertBefore(systems.Physics, systems.System{Name: "rise", Run: rise})
}

// A component and a system of your own.
func ExampleGame_Schedule() {
	game, err := sim.New(sim.Options{Scene: "arena"})
	if err == nil {
		err = addRise(game)
	}
	if err != nil {
		log.Fatal(err)
	}
	red := components.Spawn(game.World(),
		components.With(balloon, Balloon{Speed: 2}),
		components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{0, 1, 0}}))
	for range 60 {
		game.Tick(1.0/60, input.State{})
	}
	fmt.Printf("%.1f m up\n", components.Get(game.World(), red, components.Transform).Position.Y())
	// Output: 3.0 m up
}
