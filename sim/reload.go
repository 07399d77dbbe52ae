package sim

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/profile"
)

// watch is a level or a profile on disk.
type watch struct {
	files        []string
	loaded, seen string // the files' stamps when last read, and when last looked at
	reload       func() (files []string, err error)
	err          error
}

func stamp(files []string) (text string) {
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			text += fmt.Sprint(info.Size(), info.ModTime().UnixNano(), ";")
		}
	}
	return text
}

func (g *Game) watch(path string, files []string, reload func() ([]string, error)) {
	now := stamp(files)
	g.watched[path] = &watch{files: files, loaded: now, seen: now, reload: reload}
}

func (g *Game) watchFiles() {
	if g.options.Level != "" {
		g.watch(g.options.Level, g.playlist[0].Files, g.reloadLevel)
	}
	if p := g.profiles.Current(); p.Path != "" {
		g.watchProfile(p)
	}
}

// Reload reads again the level and the profiles that have changed on disk. Call
// it a few times a second: a file is read once it has stood still between two
// calls, so that one half saved is not. A broken file leaves the last good
// values in force, and its error is returned until it is mended.
func (g *Game) Reload() (broken error) {
	for _, path := range slices.Sorted(maps.Keys(g.watched)) {
		w := g.watched[path]
		now := stamp(w.files)
		if now == w.seen && now != w.loaded {
			var files []string
			if files, w.err = w.reload(); w.err != nil {
				_, _ = fmt.Fprintln(g.options.Log, "not reloaded:", w.err)
			} else if !slices.Equal(files, w.files) {
				w.files, now = files, stamp(files)
			}
			w.loaded = now
		}
		w.seen, broken = now, errors.Join(broken, w.err)
	}
	return broken
}

// reloadLevel respawns the level round the player, who keeps their place and view.
func (g *Game) reloadLevel() ([]string, error) {
	scene, err := g.loadLevel()
	if err != nil {
		return nil, err
	}
	if g.playlist[0] = scene; g.scene != 0 {
		return scene.Files, nil
	}
	old := g.world
	_, feet, alive := g.Player()
	g.start(0)
	if alive {
		g.Teleport(feet)
	}
	_, was := components.First(old, components.Orbit)
	if _, orbit := components.First(g.world, components.Orbit); was != nil && orbit != nil {
		orbit.State, orbit.BaseFOV = was.State, was.BaseFOV
	}
	*components.Cursor.Of(g.world) = *components.Cursor.Of(old)
	return scene.Files, nil
}

func (g *Game) watchProfile(p *profile.Profile) {
	g.watch(p.Path, []string{p.Path}, func() ([]string, error) {
		fresh, err := profile.Read(p.Path)
		if err != nil {
			return nil, err
		}
		fresh.Name = p.Name
		*p = *fresh
		components.Each(g.world, components.Tracking, func(camera donburi.Entity, t *components.TrackingData) {
			if t.Profile == p.Name {
				p.Apply(g.world, camera)
			}
		})
		return []string{p.Path}, nil
	})
}
