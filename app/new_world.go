package app

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

// worldHasTicked reports whether the world can be drawn. Until its first tick, nothing in it has a place.
func (o *outputs) worldHasTicked() bool { return o.ticked == o.game.World() }

// placeNewWorld gives a world that the last tick started a tick of no length, which places its things and its cameras.
func (o *outputs) placeNewWorld() {
	if !o.worldHasTicked() {
		o.Tick(0, stillInput(o.game))
	}
}

// stillInput is the last tick's input with nothing newly pressed or moved.
func stillInput(game *sim.Game) input.State {
	in := components.Frame.Of(game.World()).Input
	in.Mouse, in.Wheel, in.CursorLost = mgl64.Vec2{}, 0, false
	for i := range in.Others {
		in.Others[i].Mouse, in.Others[i].Wheel = mgl64.Vec2{}, 0
	}
	return in
}
