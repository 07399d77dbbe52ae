package save

import (
	"cmp"

	"github.com/quell-go/quell/input"
)

// A game's own actions are numbered after Quell's, so each new built-in one shifts them.
const (
	builtinActions = int(input.PreviewShot) + 1
	firstActions   = 35 // in a save that does not say
)

// action returns today's number for a saved one.
func (f *File) action(saved input.Action) input.Action {
	then := cmp.Or(f.Actions, firstActions)
	if int(saved) < then || saved >= input.MaxActions {
		return saved
	}
	return input.Action(min(max(int(saved)+builtinActions-then, 0), input.MaxActions-1))
}

// renumberBindings moves saved bindings to today's actions. An action that is new has its defaults.
func (f *File) renumberBindings(p *input.Preferences) {
	saved, defaults := *p, input.DefaultPreferences()
	for action := range input.Action(input.MaxActions) {
		p.Bind(action, defaults.Bound(action))
	}
	for action := range input.Action(input.MaxActions) {
		p.Bind(f.action(action), saved.Bound(action))
	}
}
