package sim

import (
	"fmt"
	"os"

	"github.com/quell-go/quell/ecs/relations"
)

// SaveProfile writes the camera's profile, as tuned in the inspector, and
// returns the file's path. A profile from a file replaces that file. A built-in
// one goes to my-profile.toml, or to the first such name that is free. A file
// that is read-only, broken, or changed since it was read is left alone, with an error.
func (g *Game) SaveProfile() (path string, err error) {
	p := g.profiles.Current()
	if _, t := relations.TrackingCameraIn(g.world, 0); t != nil && g.profiles.Find(t.Profile) != nil {
		p = g.profiles.Find(t.Profile)
	}
	path = p.Path
	for n := 1; path == ""; n++ {
		path = freeName(n)
	}
	if err = p.Save(path); err != nil {
		return "", err
	}
	g.watchProfile(p)
	return path, nil
}

// freeName returns the nth name for a new profile, or "" if a file has it.
func freeName(n int) string {
	name := "my-profile.toml"
	if n > 1 {
		name = fmt.Sprintf("my-profile-%d.toml", n)
	}
	if _, err := os.Lstat(name); err == nil {
		return ""
	}
	return name
}
