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

	// Each of these changes nothing at zero. Its key in a settings file comes first.
	AutoTurnCut       float64 `tune:"-"` // 1 − auto_turn: the share taken off what the camera turns or widens unasked
	ExtraFOV          float64 // extra_fov: degrees added to the field of view
	ExtraDistance     float64 `tune:"-"` // distance_scale − 1
	ExtraVerticalLook float64 `tune:"-"` // vertical_sensitivity − 1
	IgnoreFlicks      bool    `tune:"-"` // the opposite of flick_switches: a flick keeps the locked enemy
	Resolution        float64 // resolution: the picture's share of the window's pixels each way; 0 follows the frame rate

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

// DefaultPreferences returns the standard bindings, and settings that change nothing.
func DefaultPreferences() Preferences { return defaults }

// Bound returns the buttons that perform an action.
func (p *Preferences) Bound(action Action) Buttons { return p.bindings[action] }

// Bind replaces the buttons that perform an action.
func (p *Preferences) Bind(action Action, buttons Buttons) { p.bindings[action] = buttons }
