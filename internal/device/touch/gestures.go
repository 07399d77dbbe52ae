package touch

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

const (
	lookGain       = 2.5 // mouse pixels for each of a finger, which has less room
	pinchPerNotch  = 40  // pixels
	scrollPerNotch = 66  // pixels: the three rows that a notch moves the inspector by
	tapRadius      = 8   // pixels that a tap may slip
)

// tilt returns the stick's position, within the unit circle.
func (f *finger) tilt() mgl64.Vec2 {
	offset := f.at.Sub(f.start)
	return offset.Mul(1 / max(offset.Len(), StickRadius))
}

// act does the job of any finger that is not looking.
func (f *finger) act(in *input.State, held *input.Buttons) {
	offset := f.at.Sub(f.start)
	switch f.role {
	case moving:
		in.LeftStick = f.tilt()
		if offset.Len() > runRadius {
			held.Set(buttonFor(in, input.Run), true)
		}
	case pressing:
		held.Set(buttonFor(in, f.action), true)
	case pointing:
		slid := offset.Len() > tapRadius
		if slid && math.Abs(offset[1]) > math.Abs(offset[0]) {
			f.role = scrolling
			in.Wheel += offset[1] / scrollPerNotch
		} else if slid || f.lifted { // the click is where the finger came down
			f.role, in.Pointer = dragging, f.start
			held.Set(input.MouseLeft, true)
		}
	case dragging:
		in.Pointer = f.at
		held.Set(input.MouseLeft, true)
	case scrolling:
		in.Wheel += (f.at[1] - f.last[1]) / scrollPerNotch
	}
}

// look turns the view with one finger, and zooms it with two.
func (c *Controls) look(in *input.State) {
	var first, second *finger
	for i := range c.fingers {
		if c.fingers[i].role == looking {
			first, second = &c.fingers[i], first
		}
	}
	switch {
	case second != nil:
		in.Wheel += (first.at.Sub(second.at).Len() - first.last.Sub(second.last).Len()) / pinchPerNotch
	case first != nil:
		in.Mouse = in.Mouse.Add(first.at.Sub(first.last).Mul(lookGain))
		c.Looked = c.Looked || first.at.Sub(first.start).Len() > tapRadius
	}
}
