package script

import (
	"slices"

	"github.com/quell-go/quell/input"
)

// A recording carries the player's preferences in set and bind commands, since
// a script never reads the settings file.

// MaxScale limits a sensitivity, and the shake scale.
const MaxScale = 100

// Scale is one of the numbers in a player's preferences.
type Scale struct {
	Key   string
	Value *float64
}

// Scales lists the numbers of some preferences.
func Scales(p *input.Preferences) []Scale {
	return []Scale{{"mouse_sensitivity", &p.MouseSensitivity}, {"stick_sensitivity", &p.StickSensitivity}, {"shake_scale", &p.ShakeScale}}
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
	keys := []string{"invert_x", "invert_y"}
	for _, scale := range Scales(&input.Preferences{}) {
		keys = append(keys, scale.Key)
	}
	index := a.choice("setting", keys)
	if index < 2 {
		on := a.onOff()
		return prefer(func(p *input.Preferences) { *[]*bool{&p.InvertX, &p.InvertY}[index] = on })
	}
	value := a.number(0, MaxScale)
	return prefer(func(p *input.Preferences) { *Scales(p)[index-2].Value = value })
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
	r.line("set invert_x %s\nset invert_y %s", onOff(now.InvertX), onOff(now.InvertY))
	for _, scale := range Scales(now) {
		r.line("set %s %v", scale.Key, *scale.Value)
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
