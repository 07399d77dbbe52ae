package app

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/input"
)

// pad is a connected gamepad on one frame.
type pad struct {
	id       ebiten.GamepadID // the system gives it to another pad once this one has gone
	name     string
	standard bool           // its layout is known
	controls input.Controls // if it is
	pressed  bool           // any button, if it is not
}

// padDevice asks the system for its gamepads.
type padDevice struct {
	ids  []ebiten.GamepadID
	pads []pad
}

// read returns the pads, in a slice that the next call reuses.
func (d *padDevice) read() []pad {
	d.ids, d.pads = ebiten.AppendGamepadIDs(d.ids[:0]), d.pads[:0]
	for _, id := range d.ids {
		d.pads = append(d.pads, readPad(id))
	}
	return d.pads
}

func readPad(id ebiten.GamepadID) pad {
	p := pad{id: id, name: ebiten.GamepadName(id), standard: ebiten.IsStandardGamepadLayoutAvailable(id)}
	if !p.standard {
		for button := range ebiten.GamepadButton(ebiten.GamepadButtonCount(id)) {
			p.pressed = p.pressed || ebiten.IsGamepadButtonPressed(id, button)
		}
		return p
	}
	for button, device := range padButtons {
		p.controls.Held.Set(button, ebiten.IsStandardGamepadButtonPressed(id, device))
	}
	axis := func(axis ebiten.StandardGamepadAxis) float64 {
		return mgl64.Clamp(ebiten.StandardGamepadAxisValue(id, axis), -1, 1)
	}
	p.controls.LeftStick = mgl64.Vec2{axis(ebiten.StandardGamepadAxisLeftStickHorizontal), axis(ebiten.StandardGamepadAxisLeftStickVertical)}
	p.controls.RightStick = mgl64.Vec2{axis(ebiten.StandardGamepadAxisRightStickHorizontal), axis(ebiten.StandardGamepadAxisRightStickVertical)}
	return p
}
