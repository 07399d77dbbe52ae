// Package input is the plain value that a tick reads. A window, a script or a
// test fills a [State]; no system touches a device.
package input

import "github.com/go-gl/mathgl/mgl64"

// State is the devices and the window during one tick. Right and down are
// positive. The zero State is an unfocused window with nothing pressed.
type State struct {
	Held       Buttons
	Mouse      mgl64.Vec2 // pixels moved
	Pointer    mgl64.Vec2 // pixels from the top left, while the cursor is free
	Wheel      float64    // notches up
	LeftStick  mgl64.Vec2 // each axis −1 to 1, before any dead zone
	RightStick mgl64.Vec2

	Focused       bool
	CursorLost    bool // something outside the game, such as a browser, ended the capture
	Width, Height int  // of the view, in device-independent pixels

	Others [MaxSeats - 1]Controls // of the second seat and those after it; the fields above are the first's

	CustomPreferences *Preferences // nil for the defaults; never changed through this pointer
}

// Preferences returns the player's preferences, or the defaults.
func (s *State) Preferences() *Preferences {
	if s.CustomPreferences != nil {
		return s.CustomPreferences
	}
	return &defaults
}

// Down reports whether any button in force for the action is held, focused or not.
func (s *State) Down(action Action) bool { return s.Held.meets(s.Preferences().InForce(action)) }

// Axis returns 1 while only plus is held, −1 while only minus is, and otherwise 0.
func (s *State) Axis(minus, plus Action) float64 {
	axis := 0.0
	if s.Down(plus) {
		axis++
	}
	if s.Down(minus) {
		axis--
	}
	return axis
}
