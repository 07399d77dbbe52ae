package app

import (
	"fmt"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/input"
)

// gamepads gives a pad to each seat after the first, and reads any others as the first seat's.
type gamepads struct {
	ids     []ebiten.GamepadID
	seated  padSeats
	missing [input.MaxSeats]bool // by seat
	inUse   bool                 // by the first seat
	unknown unknownPad
}

// read asks on each frame which pads there are, so that an unplugged one lets go of its buttons.
func (g *gamepads) read(in *input.State, seats int, dt float64) {
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	g.inUse = g.inUse && len(g.ids) > 0
	unknownName, unknownFound, unknownPressed := "", false, false
	g.seated.keep(g.ids)
	for _, id := range g.ids {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			g.readSeat(in, g.seated.seatOf(id, seats), id)
			continue
		}
		unknownName, unknownFound = ebiten.GamepadName(id), true
		for button := range ebiten.GamepadButton(ebiten.GamepadButtonCount(id)) {
			unknownPressed = unknownPressed || ebiten.IsGamepadButtonPressed(id, button)
		}
	}
	for seat := 1; seat < seats; seat++ {
		g.missing[seat] = !g.seated.has(seat)
	}
	g.unknown.update(unknownFound, unknownName, unknownPressed, dt)
}

// padSeats is the seat of each pad that has one. A pad keeps it while others come and go.
type padSeats map[ebiten.GamepadID]int

func (p padSeats) keep(connected []ebiten.GamepadID) {
	maps.DeleteFunc(p, func(id ebiten.GamepadID, _ int) bool { return !slices.Contains(connected, id) })
}

func (p padSeats) has(seat int) bool { return slices.Contains(slices.Collect(maps.Values(p)), seat) }

// seatOf gives a new pad the lowest free seat after the first, or else the first.
func (p *padSeats) seatOf(id ebiten.GamepadID, seats int) int {
	for seat := 1; seat < seats && (*p)[id] == 0; seat++ {
		if *p == nil {
			*p = padSeats{}
		}
		if !p.has(seat) {
			(*p)[id] = seat
		}
	}
	return (*p)[id]
}

func (g *gamepads) readSeat(in *input.State, seat int, id ebiten.GamepadID) {
	if seat == 0 {
		g.inUse = readStandard(in, id) || g.inUse
		return
	}
	var own input.State
	readStandard(&own, id)
	in.SetSeat(seat, input.Controls{Held: own.Held, LeftStick: own.LeftStick, RightStick: own.RightStick})
}

// readStandard adds a pad to some input, and reports whether a hand is on it.
func readStandard(in *input.State, id ebiten.GamepadID) (used bool) {
	for button, device := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, device) {
			in.Held.Set(button, true)
			used = true
		}
	}
	tilt := func(stick *mgl64.Vec2, x, y ebiten.StandardGamepadAxis) {
		read := mgl64.Vec2{
			mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, x), -1, 1), mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, y), -1, 1),
		}
		if read.Len() > stick.Len() {
			*stick, used = read, used || read.Len() > 0.5
		}
	}
	tilt(&in.LeftStick, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	tilt(&in.RightStick, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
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
