package components

import "github.com/quell-go/quell/input"

// Preferences is the player's settings. A change takes effect on the next tick, and
// lasts across scenes and loaded saves; package app keeps it, as it does those of the
// options page. A setting that changes in a tick's input changes here too.
var Preferences = NewResource("Preferences", input.Preferences{})
