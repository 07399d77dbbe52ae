package components

import "github.com/yohamta/donburi"

// SeatData says whose an entity is, when several people play.
type SeatData struct {
	Index int `tune:"-"` // from 0
}

// Seat is on a [Player] and on the camera that was made for it. Without it, they are the first seat's.
var Seat = declare[SeatData]("Seat")

// SeatOf returns the index of an entity's seat.
func SeatOf(w donburi.World, entity donburi.Entity) int {
	if seat := Get(w, entity, Seat); seat != nil {
		return seat.Index
	}
	return 0
}
