package tuning

import (
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/profile"
)

var buttonCount = input.Button(len(input.ButtonNames()))

// Buttons returns the buttons that choose List[index]. A button that is also bound
// to another action does only that, so a player who walks with 1 keeps their camera.
func (l *Library) Buttons(preferences *input.Preferences, index int) (buttons input.Buttons) {
	if !l.Numbered || index > int(input.Profile9-input.Profile1) {
		return buttons
	}
	bound := preferences.InForce(input.Profile1 + input.Action(index))
	for button := range buttonCount {
		buttons.Set(button, bound.Has(button) && !hasOtherJob(preferences, button, index))
	}
	return buttons
}

// hasOtherJob reports whether a button is bound to more than choosing List[index].
// Another profile's own digit does not count, so that a digit can be given away.
func hasOtherJob(preferences *input.Preferences, button input.Button, index int) bool {
	defaults := input.DefaultPreferences()
	for action := range input.Action(input.MaxActions) {
		choosesProfile := action >= input.Profile1 && action <= input.Profile9
		if choosesProfile && (int(action-input.Profile1) == index || defaults.Bound(action).Has(button)) {
			continue
		}
		if preferences.Bound(action).Has(button) {
			return true
		}
	}
	return false
}

// Asked chooses the profile that a seat asks for on this tick, and returns it, or nil.
func (l *Library) Asked(frame *components.FrameData, seat int) *profile.Profile {
	if frame.Pressed(input.NextProfile) {
		l.chosen[seat] = (l.chosen[seat] + 1) % len(l.List)
		return l.ChosenIn(seat)
	}
	if frame.InMenu || frame.Input.Held == frame.Previous.Held {
		return nil
	}
	for index, p := range l.List {
		if index != l.chosen[seat] && anyPressed(frame, l.Buttons(frame.Input.Preferences(), index)) {
			l.chosen[seat] = index
			return p
		}
	}
	return nil
}

func anyPressed(frame *components.FrameData, buttons input.Buttons) bool {
	for button := range buttonCount {
		if buttons.Has(button) && frame.ButtonPressed(button) {
			return true
		}
	}
	return false
}
