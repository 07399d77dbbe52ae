package components

import (
	"slices"

	"github.com/yohamta/donburi"
)

// WarningsData lists what is wrong, each text once.
type WarningsData struct {
	Current  []string // raised on this tick
	Previous []string // raised on the tick before
}

// Warnings is shown by the overlay. A text is logged when it first appears, and
// not again until it has been absent for a tick.
var Warnings = NewResource("Warnings", WarningsData{})

// Warn raises a warning. Call it on every tick that the fault lasts, with the same text.
func Warn(w donburi.World, text string) {
	if warnings := Warnings.Of(w); !slices.Contains(warnings.Current, text) {
		warnings.Current = append(warnings.Current, text)
	}
}
