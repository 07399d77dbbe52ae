//go:build !release

package app

import (
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/inspect"
)

const reloadInterval = 0.2 // seconds

// tuning is the part of live tuning that touches the disk, and so stays out of the tick.
type tuning struct{ sinceReload float64 }

func (t *tuning) update(w *window, dt float64) {
	panel := inspect.Of(w.game.World())
	if panel.SaveWanted && w.script == nil { // a replay must not overwrite today's profile
		panel.Message = saveProfile(w.game)
	}
	panel.SaveWanted = false
	draft := directing.Of(w.game.World()).Draft
	draft.InWindow = w.script == nil // nor add to the level a second time
	if draft.Unsaved && draft.InWindow {
		saveLevel(w.game, draft)
	} else if draft.Unsaved {
		draft.Outcome = "A script saves nothing. The text is in the terminal."
	}
	t.sinceReload += dt
	if t.sinceReload < reloadInterval {
		return
	}
	t.sinceReload, w.overlay.ReloadFault = 0, ""
	if err := w.game.Reload(); err != nil {
		w.overlay.ReloadFault = err.Error() + ". The last good values are in force."
	}
}
