package input

import "github.com/go-gl/mathgl/mgl64"

// MaxSeats is how many people can play at once.
const MaxSeats = 4

// Controls is what the person in one seat is doing.
type Controls struct {
	Held                  Buttons
	Mouse                 mgl64.Vec2
	Wheel                 float64
	LeftStick, RightStick mgl64.Vec2
}

// Seat returns the state as one seat sees it: its own controls, in the window
// and with the preferences that all share. The first seat is 0. One that does
// not exist presses nothing.
func (s *State) Seat(seat int) State {
	own := *s
	if seat == 0 {
		return own
	}
	var c Controls
	if seat > 0 && seat < MaxSeats {
		c = s.Others[seat-1]
	}
	own.SetSeat(0, c)
	return own
}

// SetSeat replaces the controls of a seat, from 0 to 3.
func (s *State) SetSeat(seat int, c Controls) {
	if seat > 0 {
		s.Others[seat-1] = c
		return
	}
	s.Held, s.Mouse, s.Wheel, s.LeftStick, s.RightStick = c.Held, c.Mouse, c.Wheel, c.LeftStick, c.RightStick
}
