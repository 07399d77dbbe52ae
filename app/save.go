//go:build !release && !js

package app

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/quell-go/quell/internal/authoring/directing"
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

// saveLevel writes each addition to the level's file as it is made.
func saveLevel(game *sim.Game, draft *directing.Draft) {
	wasNew := draft.Home == directing.Unwritten
	path, err := game.SaveLevel()
	draft.Unsaved, draft.Failed, draft.Outcome = false, err != nil, "Saved in "+filepath.Base(path)+"."
	if err != nil {
		draft.Outcome = "Not saved: " + err.Error() + ". The text is in the terminal."
	} else if wasNew {
		draft.Outcome = "Saved in a new file. From now on, play it with -level " + path
		fmt.Fprintln(os.Stderr, draft.Outcome)
	}
}
