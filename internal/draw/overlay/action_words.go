package overlay

import (
	"cmp"
	"unicode"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
)

// does returns the game's words for what an action does right now, or the usual ones.
func (o *Overlay) does(action input.Action, usual string) string {
	if o.HUD.Does == nil {
		return usual
	}
	return cmp.Or(o.HUD.Does(o.world, o.seat, action), usual)
}

// touchLabel returns what is written on an action's button right now, or "" if it has none.
func (o *Overlay) touchLabel(action input.Action) string {
	usual := touch.Label(action)
	if usual == "" || action == input.ReleaseCursor { // its button only ever closes a panel
		return usual
	}
	letters := []rune(o.does(action, usual))
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// fitLabel shrinks a button's label to a width, and shortens it if that is not enough.
func (o *Overlay) fitLabel(label string, width float64) (string, font) {
	const smallest = 10
	lettering := font{14, true}
	for lettering.size > smallest && o.measure(label, lettering) > width {
		lettering.size--
	}
	return o.shortened(label, lettering, width), lettering
}
