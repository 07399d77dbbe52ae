// Package options lists the player's settings, for the settings file, scripts and the options page.
package options

import (
	"fmt"
	"strconv"

	"github.com/quell-go/quell/input"
)

// Setting is one of a player's preferences, as a file gives it. A switch is 0 or 1.
type Setting struct {
	Key, Label string
	Min, Max   float64 // of what a file may hold
	Slider     Slider

	number  func(*input.Preferences) *float64
	flag    func(*input.Preferences) *bool
	usual   float64 // the setting while its field is zero
	reverse bool    // the field rises as the setting falls
}

type preferences = input.Preferences

const maxScale = 100 // of a sensitivity, and of shake

var speedSlider = Slider{Low: 0.1, High: 3, Step: 0.05}

// All is every setting but the bindings, in the order of the options page.
var All = [...]Setting{
	{
		Key: "auto_turn", Label: "Automatic turning", Max: 1, Slider: Slider{High: 1, Step: 0.05, AtZero: "Off"},
		number: func(p *preferences) *float64 { return &p.AutoTurnCut }, usual: 1, reverse: true,
	},
	{
		Key: "extra_fov", Label: "Field of view", Min: -60, Max: 60, Slider: Slider{Low: -20, High: 40, Step: 1, Degrees: true},
		number: func(p *preferences) *float64 { return &p.ExtraFOV },
	},
	{
		Key: "distance_scale", Label: "Camera distance", Min: 0.1, Max: 10, Slider: Slider{Low: 0.5, High: 2, Step: 0.05},
		number: func(p *preferences) *float64 { return &p.ExtraDistance }, usual: 1,
	},
	{
		Key: "shake_scale", Label: "Camera shake", Max: maxScale, Slider: Slider{High: 2, Step: 0.05, AtZero: "Off"},
		number: func(p *preferences) *float64 { return &p.ShakeScale },
	},
	{
		Key: "mouse_sensitivity", Label: "Mouse speed", Max: maxScale, Slider: speedSlider,
		number: func(p *preferences) *float64 { return &p.MouseSensitivity },
	},
	{
		Key: "stick_sensitivity", Label: "Stick speed", Max: maxScale, Slider: speedSlider,
		number: func(p *preferences) *float64 { return &p.StickSensitivity },
	},
	{
		Key: "vertical_sensitivity", Label: "Vertical speed", Max: maxScale, Slider: speedSlider,
		number: func(p *preferences) *float64 { return &p.ExtraVerticalLook }, usual: 1,
	},
	{
		Key: "stick_dead_zone", Label: "Stick dead zone", Max: 0.99, Slider: Slider{High: 0.5, Step: 0.01, AtZero: "Auto"},
		number: func(p *preferences) *float64 { return &p.StickDeadZone },
	},
	{Key: "invert_x", Label: "Invert left and right", Max: 1, flag: func(p *preferences) *bool { return &p.InvertX }},
	{Key: "invert_y", Label: "Invert up and down", Max: 1, flag: func(p *preferences) *bool { return &p.InvertY }},
	{Key: "look_follows_zoom", Label: "Look slower when zoomed", Max: 1, flag: func(p *preferences) *bool { return &p.LookFollowsZoom }},
	{Key: "flick_switches", Label: "Flick to change target", Max: 1, flag: func(p *preferences) *bool { return &p.IgnoreFlicks }, reverse: true},
	{
		Key: "resolution", Label: "Resolution", Max: 1, Slider: Slider{High: 1, Step: 0.25, AtZero: "Auto"},
		number: func(p *preferences) *float64 { return &p.Resolution },
	},
}

// Keys returns the key of each of [All].
func Keys() (keys []string) {
	for _, setting := range All {
		keys = append(keys, setting.Key)
	}
	return keys
}

// IsSwitch reports whether the setting is on or off.
func (s Setting) IsSwitch() bool { return s.flag != nil }

// Get returns the setting's value.
func (s Setting) Get(p *input.Preferences) float64 {
	switch {
	case !s.IsSwitch():
		return s.fromField(*s.number(p))
	case *s.flag(p) != s.reverse:
		return 1
	}
	return 0
}

// Set changes the setting's value.
func (s Setting) Set(p *input.Preferences, value float64) {
	if s.IsSwitch() {
		*s.flag(p) = (value != 0) != s.reverse
	} else {
		*s.number(p) = s.toField(value)
	}
}

func (s Setting) fromField(field float64) float64 {
	if s.reverse {
		return s.usual - field
	}
	return s.usual + field
}

func (s Setting) toField(value float64) float64 {
	if s.reverse {
		return s.usual - value
	}
	return value - s.usual
}

// held returns a value as it comes back from the field, which may differ in the last digit.
func (s Setting) held(value float64) float64 { return s.fromField(s.toField(value)) }

// Text returns the value as TOML, in digits that read back exactly.
func (s Setting) Text(p *input.Preferences) string {
	value := s.Get(p)
	if s.IsSwitch() {
		return strconv.FormatBool(value != 0)
	}
	if short, _ := strconv.ParseFloat(fmt.Sprintf("%.12g", value), 64); s.held(short) == value {
		value = short
	}
	return fmt.Sprint(value)
}

// Check refuses a value that a file may not hold.
func (s Setting) Check(p *input.Preferences) error {
	if value := s.Get(p); !(value >= s.held(s.Min) && value <= s.held(s.Max)) {
		return fmt.Errorf("%s must be from %g to %g, not %s", s.Key, s.Min, s.Max, s.Text(p))
	}
	return nil
}
