package components

import "github.com/quell-go/quell/input"

// FrameData is all that a tick is given.
type FrameData struct {
	Tick     uint64  // 1 on the first
	DT       float64 // seconds, from 0 to 1
	Input    input.State
	Previous input.State // the tick before's
}

// Pressed reports whether an action's button went down on this tick, in a focused window.
func (f *FrameData) Pressed(action input.Action) bool {
	return f.Input.Focused && f.Input.Down(action) && !f.Previous.Down(action)
}

// ButtonPressed is [FrameData.Pressed] for one button, whatever it is bound to.
func (f *FrameData) ButtonPressed(button input.Button) bool {
	return f.Input.Focused && f.Input.Held.Has(button) && !f.Previous.Held.Has(button)
}

// Frame is set before each tick. Systems only read it.
var Frame = NewResource("Frame", FrameData{})
