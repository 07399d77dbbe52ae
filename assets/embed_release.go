//go:build release

package assets

import "embed"

//go:embed levels/world.toml levels/arena.toml levels/versus.toml profiles contracts
var files embed.FS

var sceneNames = []string{"world", "arena", "versus"}
