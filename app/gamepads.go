package app

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// gamepads gives a pad to each seat after the first, and reads any others as the first seat's.
type gamepads struct {
	seated  padSeats
	missing [input.MaxSeats]bool // by seat
	inUse   bool                 // by the first seat
	unknown unknownPad
}

// read adds the pads that are connected on this frame, so that an unplugged one lets go of its buttons.
func (g *gamepads) read(in *input.State, pads []pad, seats int, dt float64) {
	unknownName, unknownFound, unknownPressed := "", false, false
	g.seated.keep(pads)
	for _, p := range pads {
		if !p.standard {
			unknownName, unknownFound, unknownPressed = p.name, true, unknownPressed || p.pressed
		} else if seat := g.seated.seatOf(p, seats); seat > 0 {
			in.SetSeat(seat, p.controls)
		} else {
			g.inUse = addToFirstSeat(in, p.controls) || g.inUse
		}
	}
	g.inUse = g.inUse && g.seated.has(0)
	for seat := 1; seat < seats; seat++ {
		g.missing[seat] = !g.seated.has(seat)
	}
	g.unknown.update(unknownFound, unknownName, unknownPressed, dt)
}

// addToFirstSeat adds a pad to the keyboard and any other pads, and reports whether a hand is on it.
func addToFirstSeat(in *input.State, controls input.Controls) (used bool) {
	for button := range padButtons {
		if controls.Held.Has(button) {
			in.Held.Set(button, true)
			used = true
		}
	}
	tilt := func(stick *mgl64.Vec2, read mgl64.Vec2) {
		if read.Len() > stick.Len() {
			*stick, used = read, used || read.Len() > 0.5
		}
	}
	tilt(&in.LeftStick, controls.LeftStick)
	tilt(&in.RightStick, controls.RightStick)
	return used
}

// unknownPad is the notice about a pad with no standard layout. It shows for a
// while after the pad is connected or pressed, and not for good, since some
// keyboards and mice present themselves as such pads.
type unknownPad struct {
	found, pressed bool
	name           string
	left           float64 // seconds on screen
}

func (u *unknownPad) update(found bool, name string, pressed bool, dt float64) {
	const noticeTime, longestFrame = 20, 0.1 // seconds
	u.left -= min(dt, longestFrame)
	if found != u.found || name != u.name || pressed != u.pressed {
		*u = unknownPad{found, pressed, name, noticeTime}
	}
}

func (u *unknownPad) text() string {
	if !u.found || u.left <= 0 {
		return ""
	}
	return fmt.Sprintf("The gamepad %q has no standard layout, so it cannot be used. Try its XInput mode, another gamepad, or the keyboard.", u.name)
}
