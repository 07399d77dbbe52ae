// Package assets embeds the built-in levels, camera profiles and contracts.
package assets

import (
	"io/fs"
	"slices"
)

// Files returns the embedded folders levels, profiles and contracts.
func Files() fs.FS { return files }

// SceneNames lists the files of levels, without .toml, in the order of play.
func SceneNames() []string { return slices.Clone(sceneNames) }

// ProfileNames lists the files of profiles, without .toml, the default first.
func ProfileNames() []string {
	return []string{"tracking", "spring_arm", "avoidance", "guarded", "shoulder", "agile", "first_person", "top_down", "side_on"}
}

// SceneProfileNames lists the profiles that only a scene chooses.
func SceneProfileNames() []string {
	return []string{"versus", "composed", "shaped", "handheld", "isometric"}
}
