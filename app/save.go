//go:build !release && !js

package app

import (
	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/sim"
)

// saveProfile writes the tuned profile to a file, and returns a message for the inspector.
func saveProfile(game *sim.Game) string {
	path, err := game.SaveProfile()
	if err != nil {
		return err.Error()
	}
	return "Saved. Play it with -profile " + path + inspect.Of(game.World()).NotSaved()
}
