package app

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/input"
)

// gamepads reads every pad as one.
type gamepads struct {
	ids     []ebiten.GamepadID
	inUse   bool
	unknown unknownPad
}

// read asks on each frame which pads there are, so that an unplugged one lets go of its buttons.
func (g *gamepads) read(in *input.State, dt float64) {
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	g.inUse = g.inUse && len(g.ids) > 0
	unknownName, unknownFound, unknownPressed := "", false, false
	for _, id := range g.ids {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			g.readStandard(in, id)
			continue
		}
		unknownName, unknownFound = ebiten.GamepadName(id), true
		for button := range ebiten.GamepadButton(ebiten.GamepadButtonCount(id)) {
			unknownPressed = unknownPressed || ebiten.IsGamepadButtonPressed(id, button)
		}
	}
	g.unknown.update(unknownFound, unknownName, unknownPressed, dt)
}

func (g *gamepads) readStandard(in *input.State, id ebiten.GamepadID) {
	for button, device := range padButtons {
		if ebiten.IsStandardGamepadButtonPressed(id, device) {
			in.Held.Set(button, true)
			g.inUse = true
		}
	}
	tilt := func(stick *mgl64.Vec2, x, y ebiten.StandardGamepadAxis) {
		read := mgl64.Vec2{
			mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, x), -1, 1), mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, y), -1, 1),
		}
		if read.Len() > stick.Len() {
			*stick, g.inUse = read, g.inUse || read.Len() > 0.5
		}
	}
	tilt(&in.LeftStick, ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical)
	tilt(&in.RightStick, ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical)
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
