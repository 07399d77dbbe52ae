package script

import (
	"slices"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/options"
)

// A recording carries the player's preferences in set and bind commands, since
// a script never reads the settings file.

// prefer changes a copy, since earlier ticks still point to the old preferences.
func prefer(change func(*input.Preferences)) Command {
	return func(p *Player) {
		next := *p.state.Preferences()
		change(&next)
		p.state.CustomPreferences = &next
	}
}

func parseSet(a *arguments) Command {
	setting := options.All[a.choice("setting", options.Keys())]
	value := 0.0
	if !setting.IsSwitch() {
		value = a.number(setting.Min, setting.Max)
	} else if a.onOff() {
		value = 1
	}
	return prefer(func(p *input.Preferences) { setting.Set(p, value) })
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
	for _, setting := range options.All {
		switch value := setting.Get(now); {
		case value == setting.Get(before):
		case setting.IsSwitch():
			r.line("set %s %s", setting.Key, onOff(value != 0))
		default:
			r.line("set %s %s", setting.Key, setting.Text(now))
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
