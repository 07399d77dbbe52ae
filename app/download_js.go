//go:build !release

package app

import (
	"net/url"

	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/sim"
)

// saveProfile downloads the tuned profile, and returns a message for the inspector.
func saveProfile(game *sim.Game) string {
	const name = "my-profile.toml"
	link := document.Call("createElement", "a")
	link.Set("href", "data:application/toml;charset=utf-8,"+url.PathEscape(inspect.ProfileText(game.World())))
	link.Set("download", name)
	link.Call("click")
	return "Sent to your downloads. Play it on a desktop with -profile " + name + inspect.Of(game.World()).NotSaved()
}
