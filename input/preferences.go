package input

import "strings"

// Preferences are the player's own choices, on top of any camera profile.
// Start from [DefaultPreferences].
type Preferences struct {
	MouseSensitivity float64 // multiplies the profile's speed
	StickSensitivity float64
	InvertX, InvertY bool
	ShakeScale       float64 // 0 turns camera shake off
	StickDeadZone    float64 // the share of each stick's radius that is ignored, below 1; 0 leaves it to the game and the profile
	LookFollowsZoom  bool    // look speed falls with the field of view

	bindings [MaxActions]Buttons
}

var defaults = func() Preferences {
	p := Preferences{MouseSensitivity: 1, StickSensitivity: 1, ShakeScale: 1}
	for i, action := range builtin {
		for name := range strings.FieldsSeq(action.buttons) {
			button, _ := ParseButton(name)
			p.bindings[i].Set(button, true)
		}
	}
	return p
}()

// DefaultPreferences returns the standard bindings, with every scale at 1.
func DefaultPreferences() Preferences { return defaults }

// Bound returns the buttons that perform an action.
func (p *Preferences) Bound(action Action) Buttons { return p.bindings[action] }

// Bind replaces the buttons that perform an action.
func (p *Preferences) Bind(action Action, buttons Buttons) { p.bindings[action] = buttons }
