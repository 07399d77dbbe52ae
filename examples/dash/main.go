// Dash adds a component and a system to the world scene: Q dashes the way that the camera looks.
package main

import (
	"flag"
	"log"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

// DashData shows in the inspector (F1), with sliders made from its tags.
type DashData struct {
	Speed    float64 `range:"0,40" unit:"m/s"`
	Cooldown float64 `range:"0,5" unit:"s"`
	Waiting  float64 `tune:"-"`
}

var dashComponent = donburi.NewComponentType[DashData](DashData{Speed: 20, Cooldown: 1})

func dash(w donburi.World) {
	frame := components.Frame.Of(w)
	_, camera := relations.ActiveCamera(w)
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		if camera == nil || components.Get(w, entity, components.Player) == nil {
			return
		}
		d := components.Ensure(w, entity, dashComponent) // so a respawned player gets one too
		d.Waiting -= frame.DT
		if d.Waiting <= 0 && frame.ButtonPressed(input.Key('q')) {
			character.State.Knock = qcam.Angles{Yaw: camera.View.Angles().Yaw}.Forward().Mul(d.Speed)
			d.Waiting = d.Cooldown
		}
	})
}

func addDash(game *sim.Game) error {
	return game.Schedule().InsertBefore(systems.Physics, systems.System{Name: "dash", Run: dash})
}

func main() {
	script := flag.String("script", "", "take input from this file")
	flag.Parse()
	game, err := sim.New(sim.Options{Scene: "world"})
	if err == nil {
		err = addDash(game)
	}
	if err == nil {
		err = app.Run(game, app.Options{Script: *script})
	}
	if err != nil {
		log.Fatal(err)
	}
}
