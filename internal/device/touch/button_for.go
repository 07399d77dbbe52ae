package touch

import (
	"math"

	"github.com/quell-go/quell/input"
)

// buttonFor returns the button that a finger presses for an action: one that does nothing
// else, if there is one. An unbound action gets a button that nothing reads.
func buttonFor(in *input.State, action input.Action) input.Button {
	chosen, least := input.Button(math.MaxInt8), math.MaxInt
	for _, button := range in.Preferences().InForce(action).List() {
		if cost := sideEffects(in.Preferences(), action, button); cost < least {
			chosen, least = button, cost
		}
	}
	return chosen
}

// sideEffects ranks a button by what else it may do. Among equals a gamepad's is best, since
// a mouse button also clicks; but the cursor is taken by a click, since games pause on Start.
func sideEffects(preferences *input.Preferences, action input.Action, button input.Button) (cost int) {
	if button.OnGamepad() == (action == input.CaptureCursor) {
		cost = 1
	}
	for other := range input.Action(input.MaxActions) {
		if other != action && preferences.InForce(other).Has(button) {
			return cost + 2
		}
	}
	return cost
}
