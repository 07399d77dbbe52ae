package systems

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// firmTilt is how far a stick must lean to count as an arrow key.
const firmTilt = 0.6

func confirms(frame *components.FrameData) bool {
	return frame.ButtonPressed(input.Enter) || frame.ButtonPressed(input.Space) || frame.ButtonPressed(input.PadA)
}

func goesBack(frame *components.FrameData) bool {
	return frame.Pressed(input.ReleaseCursor) || frame.ButtonPressed(input.PadB)
}

func pointerMoved(frame *components.FrameData) bool {
	nowhere := mgl64.Vec2{} // a captured cursor has no place
	return frame.Input.Pointer != frame.Previous.Pointer && frame.Previous.Pointer != nowhere
}

// menuStep is [menuDirection] on the tick that it is pressed, and otherwise 0.
func menuStep(frame *components.FrameData) int {
	if way := menuDirection(&frame.Input); frame.Input.Focused && way != menuDirection(&frame.Previous) {
		return way
	}
	return 0
}

// menuDirection returns −1 for up, 1 for down, or 0.
func menuDirection(in *input.State) int {
	switch {
	case in.Held.Has(input.ArrowUp) || in.Held.Has(input.PadUp) || in.Down(input.Forward) || in.LeftStick[1] < -firmTilt:
		return -1
	case in.Held.Has(input.ArrowDown) || in.Held.Has(input.PadDown) || in.Down(input.Back) || in.LeftStick[1] > firmTilt:
		return 1
	}
	return 0
}
