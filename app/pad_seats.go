package app

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// padSeat is the seat of a pad that is connected, or was.
type padSeat struct {
	id   ebiten.GamepadID
	name string
	seat int
	gone bool
}

func (s padSeat) holds(p pad) bool { return !s.gone && s.id == p.id && s.name == p.name }

// padSeats lets each pad keep its seat, the first included, while others come and go.
type padSeats []padSeat

// keep frees the seats of the pads that have gone.
func (p padSeats) keep(connected []pad) {
	for i := range p {
		p[i].gone = !slices.ContainsFunc(connected, p[i].holds)
	}
}

func (p padSeats) has(seat int) bool {
	return slices.ContainsFunc(p, func(s padSeat) bool { return !s.gone && s.seat == seat })
}

// seatOf returns a pad's seat, and gives a new pad one.
func (p *padSeats) seatOf(device pad, seats int) int {
	if i := slices.IndexFunc(*p, func(s padSeat) bool { return s.holds(device) }); i >= 0 {
		return (*p)[i].seat
	}
	seat := p.choose(device.name, seats)
	*p = slices.DeleteFunc(*p, func(s padSeat) bool { return s.gone && s.seat == seat })
	*p = append(*p, padSeat{id: device.id, name: device.name, seat: seat})
	return seat
}

// choose prefers a free seat that a pad of this name has left, and then any free one. The first seat comes last, as it has the keyboard.
func (p padSeats) choose(name string, seats int) int {
	for _, returning := range []bool{true, false} {
		for turn := range seats {
			seat := (turn + 1) % seats
			left := slices.ContainsFunc(p, func(s padSeat) bool { return s.gone && s.seat == seat && s.name == name })
			if !p.has(seat) && (left || !returning) {
				return seat
			}
		}
	}
	return 0
}
