//go:build !release

package app

import (
	"net/url"
	"path"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/sim"
)

func download(name, text string) {
	link := document.Call("createElement", "a")
	link.Set("href", "data:application/toml;charset=utf-8,"+url.PathEscape(text))
	link.Set("download", name)
	link.Call("click")
}

// saveProfile downloads the tuned profile, and returns a message for the inspector.
func saveProfile(game *sim.Game) string {
	const name = "my-profile.toml"
	download(name, inspect.ProfileText(game.World()))
	return "Sent to your downloads. Play it on a desktop with -profile " + name + inspect.Of(game.World()).NotSaved()
}

// saveLevel downloads the level with its additions, once the designer leaves the free camera.
func saveLevel(game *sim.Game, draft *directing.Draft) {
	name := path.Base(draft.Path)
	if active, _ := relations.ActiveCamera(game.World()); components.Get(game.World(), active, components.FreeCamera) != nil {
		draft.Failed, draft.Outcome = false, "Leave the free camera to download "+name+"."
		return
	}
	data, err := draft.File()
	draft.Unsaved, draft.Failed, draft.Outcome = false, err != nil, "Sent to your downloads. Play it on a desktop with -level "+name
	if err != nil {
		draft.Outcome = "Not downloaded: " + err.Error()
		return
	}
	download(name, string(data))
}
