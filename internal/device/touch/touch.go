// Package touch turns fingers on a screen into ordinary input: a stick on the
// left, dragging to look, pinching to zoom, and buttons. A tick cannot tell
// them from a gamepad and a mouse, so they are recorded and replayed as those.
package touch

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// Phase is what a finger did.
type Phase int

// The phases.
const (
	Began Phase = iota
	Moved
	Ended
)

// Event is a change of one finger.
type Event struct {
	Phase  Phase
	Finger int
	At     mgl64.Vec2 // device-independent pixels from the top left
}

// Controls is the touch screen's state. The zero value is unused, and has no buttons.
type Controls struct {
	InUse   bool // a touch sets it; the owner clears it when another device is used
	Looked  bool // the player has found out how
	Buttons []Button

	width, stickTop float64
	stickHome       mgl64.Vec2
	events          []Event
	fingers         []finger
	held            input.Buttons // on the last tick
}

// role is a finger's job, which it keeps wherever it slides.
type role int

const (
	looking role = iota
	moving
	pressing
	pointing  // at a panel: it becomes a tap, or one of the next two
	dragging  // across a panel
	scrolling // along one
)

type finger struct {
	id              int
	role            role
	action          input.Action // of its button
	start, last, at mgl64.Vec2   // last is where it was on the last tick
	lifted          bool
}

// steers reports whether the finger wants the camera. One on a button does only that button's job.
func (f finger) steers() bool { return f.role == looking || f.role == moving }

// Add queues an event for the next [Controls.Read].
func (c *Controls) Add(event Event) { c.events = append(c.events, event) }

// Touched reports whether a finger is down, or an event waits.
func (c *Controls) Touched() bool { return len(c.events)+len(c.fingers) > 0 }

// Read adds what the fingers did since the last call to a tick's input. captured
// and panelOpen say whether the game, or a panel, has the cursor.
func (c *Controls) Read(in *input.State, captured, panelOpen bool) {
	c.InUse = c.InUse || c.Touched()
	c.applyEvents(panelOpen)
	var held input.Buttons
	for i := range c.fingers {
		c.fingers[i].act(in, &held)
	}
	c.look(in)
	// A view turns only once it has the cursor. The button is let go between tries.
	capture := buttonFor(in, input.CaptureCursor)
	if !captured && !panelOpen && slices.ContainsFunc(c.fingers, finger.steers) && !c.held.Has(capture) {
		held.Set(capture, true)
	}
	for _, button := range held.List() {
		in.Held.Set(button, true)
	}
	for i := range c.Buttons {
		c.Buttons[i].Held = held.Has(buttonFor(in, c.Buttons[i].Action))
	}
	c.held = held
	c.fingers = slices.DeleteFunc(c.fingers, func(f finger) bool { return f.lifted })
	for i := range c.fingers {
		c.fingers[i].last = c.fingers[i].at
	}
}

// applyEvents keeps a lifted finger for this tick, so that a tap shorter than a frame counts.
func (c *Controls) applyEvents(panelOpen bool) {
	for _, event := range c.events {
		i := slices.IndexFunc(c.fingers, func(f finger) bool { return f.id == event.Finger && !f.lifted })
		if i >= 0 {
			c.fingers[i].at, c.fingers[i].lifted = event.At, event.Phase != Moved
		}
		if event.Phase == Began {
			c.fingers = append(c.fingers, c.newFinger(event, panelOpen))
		}
	}
	c.events = c.events[:0]
}

func (c *Controls) newFinger(event Event, panelOpen bool) finger {
	f := finger{id: event.Finger, start: event.At, last: event.At, at: event.At}
	switch button := c.buttonAt(event.At); {
	case button != nil:
		f.role, f.action = pressing, button.Action
	case panelOpen:
		f.role = pointing
	case event.At[0] < c.width/2 && event.At[1] > c.stickTop && c.withRole(moving) == nil:
		f.role = moving
	}
	return f
}

func (c *Controls) withRole(wanted role) *finger {
	for i := range c.fingers {
		if f := &c.fingers[i]; f.role == wanted && !f.lifted {
			return f
		}
	}
	return nil
}
