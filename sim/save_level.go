package sim

import (
	"fmt"

	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/scenes"
)

// SaveLevel writes what was added from the free camera to the level's file, and returns
// its path. A bare model gets a level file beside it, and a built-in scene a copy such as
// my-world.toml. A file that is read-only, broken, or changed since it was read is left
// alone, with an error; the additions then go to the log. Call it between ticks.
func (g *Game) SaveLevel() (path string, err error) {
	draft := g.drafts[g.scene]
	isNew, watched := draft.Home == directing.Unwritten, g.watched[levelKey(g.scene)]
	upToDate := watched != nil && watched.err == nil && stamp(watched.files) == watched.loaded
	if err := draft.Write(); err != nil {
		_, _ = fmt.Fprintf(g.options.Log, "not saved: %v\n%s", err, draft.Lacking())
		return "", err
	}
	if isNew {
		g.watchLevel(g.scene, draft.Path, scenes.LoadOptions{})
	} else if upToDate { // the world has the additions already, so the level need not start again
		watched.loaded = stamp(watched.files)
	}
	return draft.Path, nil
}
