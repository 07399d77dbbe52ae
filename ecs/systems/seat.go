package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// frameOf returns the tick with the input of an entity's seat.
func frameOf(w donburi.World, entity donburi.Entity) components.FrameData {
	return components.Frame.Of(w).Seat(components.SeatOf(w, entity))
}

// pressedFor reports whether the person who looks through a camera has just pressed an action.
func pressedFor(w donburi.World, camera donburi.Entity, action input.Action) bool {
	frame := frameOf(w, camera)
	return onScreen(w, camera) && frame.Pressed(action)
}
