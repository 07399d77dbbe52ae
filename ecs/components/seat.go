package components

import (
	"image"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/input"
)

// SeatData says whose an entity is, when several people play.
type SeatData struct {
	Index int `tune:"-"` // from 0
}

// Seat is on a [Player] and on the camera that was made for it. Without it, they are the first seat's.
var Seat = declare[SeatData]("Seat")

// SeatOf returns the index of an entity's seat.
func SeatOf(w donburi.World, entity donburi.Entity) int {
	if seat := Get(w, entity, Seat); seat != nil {
		return min(max(seat.Index, 0), input.MaxSeats-1)
	}
	return 0
}

// PlayerIn returns the [Player] of a seat, or donburi.Null.
func PlayerIn(w donburi.World, seat int) (found donburi.Entity) {
	Each(w, Player, func(entity donburi.Entity, _ *struct{}) {
		if found == donburi.Null && SeatOf(w, entity) == seat {
			found = entity
		}
	})
	return found
}

// Views returns into how many views the screen is split: one for each seat, unless they share a camera.
func Views(w donburi.World) int {
	if Stage.Of(w).SharedView {
		return 1
	}
	return Frame.Of(w).Seats()
}

// Viewport returns a seat's part of a screen. Two views are side by side, and
// more are in two rows. A seat with no view of its own gets the whole screen.
func Viewport(w donburi.World, seat int, screen image.Rectangle) image.Rectangle {
	views := Views(w)
	if views == 1 || seat < 0 || seat >= views {
		return screen
	}
	middle := screen.Min.Add(screen.Size().Div(2))
	switch {
	case seat%2 == 1:
		screen.Min.X = middle.X
	case seat+1 < views: // a third view has the bottom row to itself
		screen.Max.X = middle.X
	}
	switch {
	case seat >= 2:
		screen.Min.Y = middle.Y
	case views > 2:
		screen.Max.Y = middle.Y
	}
	return screen
}
