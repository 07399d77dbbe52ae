//go:build !release

package assets

import "embed"

//go:embed levels profiles contracts
var files embed.FS

var sceneNames = []string{"world", "arena", "versus", "camera_test"}
