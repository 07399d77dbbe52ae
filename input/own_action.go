package input

import (
	"fmt"
	"slices"
	"strings"
)

// MaxActions is above every [Action]. It is fixed so that [Preferences] stay a plain value.
const MaxActions = 128

// actionNames and actionHelp are by [Action]: the built-in ones, and then those of [NewAction].
var (
	actionNames = builtinNames()
	actionHelp  [MaxActions]string
)

func builtinNames() (names []string) {
	for _, action := range builtin {
		names = append(names, action.name)
	}
	return names
}

// NewAction declares an action of your own, with its default buttons. Settings
// and scripts rebind it by name, and the overlay's help lists it with the words
// in help, unless those are empty. Like a component type, declare it once, at
// package level. It panics if the name is taken or is not made of a to z, digits
// and underscores, and past 64 actions. A built-in action after [Skip] gives up its
// name to yours, and is then rebound with quell_ before it.
func NewAction(name, help string, buttons ...Button) Action {
	const maxOwn = 64
	namesake := slices.Index(actionNames, name)
	switch {
	case name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != "":
		panic(fmt.Sprintf("input.NewAction(%q): write the name in a to z, digits and underscores", name))
	case namesake >= 0 && (namesake <= int(Skip) || namesake >= len(builtin)):
		panic(fmt.Sprintf("input.NewAction(%q): there is an action of that name", name))
	case len(actionNames) == len(builtin)+maxOwn:
		panic(fmt.Sprintf("input.NewAction(%q): a program can add at most %d actions", name, maxOwn))
	}
	if namesake >= 0 {
		actionNames[namesake] = freeName(name)
	}
	action := Action(len(actionNames))
	actionNames = append(actionNames, name)
	actionHelp[action] = help
	for _, button := range buttons {
		defaults.bindings[action].Set(button, true)
	}
	return action
}

func freeName(name string) string {
	for slices.Contains(actionNames, name) {
		name = "quell_" + name
	}
	return name
}

// ActionNames returns the names that scripts and settings use; a name's index is its [Action].
func ActionNames() []string { return slices.Clone(actionNames) }

// Help returns the words that [NewAction] was given, or "" for a built-in action.
func (a Action) Help() string { return actionHelp[a%MaxActions] }
