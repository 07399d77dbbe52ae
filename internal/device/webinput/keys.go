// Package webinput interprets a browser's key and wheel events, as plain values.
package webinput

import "strings"

// Owner is who acts on a key.
type Owner int

// The owners.
const (
	Game Owner = iota
	Browser
	Both // the game has no use for it by default, but a program's own systems may
)

// Key is a keydown event.
type Key struct {
	Code  string // KeyboardEvent.code, such as "KeyW"
	Shift bool
	Chord bool // Control, Alt or Meta is held
}

// Owner says who gets the key, in a development build or not, with the pointer locked or not.
func (k Key) Owner(development, locked bool) Owner {
	switch {
	case k.startsWith("Control", "Alt", "Meta", "Shift"):
		return Both
	case k.Chord || k.Code == "Tab" && k.Shift && !locked: // Shift+Tab is the keyboard's way out of the game
		return Browser
	case k.startsWith("Key", "Digit", "Arrow", "Space", "Escape", "Enter", "Backspace", "F11"):
		return Game
	case development && (k.Code == "Tab" || k.Code == "F1" || k.Code == "F2"):
		return Game
	}
	return Both
}

func (k Key) startsWith(prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(k.Code, prefix) {
			return true
		}
	}
	return false
}
