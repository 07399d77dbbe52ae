package script

import (
	"slices"

	"github.com/quell-go/quell/input"
)

// A recording carries the player's preferences in set and bind commands, since
// a script never reads the settings file.

const (
	maxScale    = 100 // of a sensitivity, and of shake
	maxDeadZone = 0.99
)

// Scale is one of the numbers in a player's preferences, from 0 to Max.
type Scale struct {
	Key   string
	Value *float64
	Max   float64
}

// Scales lists the numbers of some preferences.
func Scales(p *input.Preferences) []Scale {
	return []Scale{
		{"mouse_sensitivity", &p.MouseSensitivity, maxScale}, {"stick_sensitivity", &p.StickSensitivity, maxScale},
		{"stick_dead_zone", &p.StickDeadZone, maxDeadZone}, {"shake_scale", &p.ShakeScale, maxScale},
	}
}

// Switch is one of a player's preferences that is on or off.
type Switch struct {
	Key string
	On  *bool
}

// Switches lists the switches of some preferences.
func Switches(p *input.Preferences) []Switch {
	return []Switch{{"invert_x", &p.InvertX}, {"invert_y", &p.InvertY}, {"look_follows_zoom", &p.LookFollowsZoom}}
}

// prefer changes a copy, since earlier ticks still point to the old preferences.
func prefer(change func(*input.Preferences)) Command {
	return func(p *Player) {
		next := *p.state.Preferences()
		change(&next)
		p.state.CustomPreferences = &next
	}
}

func parseSet(a *arguments) Command {
	var keys []string
	switches, scales := Switches(&input.Preferences{}), Scales(&input.Preferences{})
	for _, setting := range switches {
		keys = append(keys, setting.Key)
	}
	for _, setting := range scales {
		keys = append(keys, setting.Key)
	}
	index := a.choice("setting", keys)
	if index < len(switches) {
		on := a.onOff()
		return prefer(func(p *input.Preferences) { *Switches(p)[index].On = on })
	}
	index -= len(switches)
	value := a.number(0, scales[index].Max)
	return prefer(func(p *input.Preferences) { *Scales(p)[index].Value = value })
}

func parseBind(a *arguments) Command {
	action := input.Action(a.choice("action", input.ActionNames()))
	var buttons input.Buttons
	for len(a.words) > 0 {
		buttons.Set(a.button(), true)
	}
	return prefer(func(p *input.Preferences) { p.Bind(action, buttons) })
}

func (r *Recorder) preferences(now, before *input.Preferences) {
	if *now == *before {
		return
	}
	for i, setting := range Switches(now) {
		if *setting.On != *Switches(before)[i].On {
			r.line("set %s %s", setting.Key, onOff(*setting.On))
		}
	}
	for i, setting := range Scales(now) {
		if *setting.Value != *Scales(before)[i].Value {
			r.line("set %s %v", setting.Key, *setting.Value)
		}
	}
	for action, name := range input.ActionNames() {
		if buttons := now.Bound(input.Action(action)).List(); !slices.Equal(buttons, before.Bound(input.Action(action)).List()) {
			for _, button := range buttons {
				name += " " + button.String()
			}
			r.line("bind %s", name)
		}
	}
}
