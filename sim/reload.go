package sim

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/scenes"
)

// watch is a level or a profile on disk.
type watch struct {
	files        []string
	loaded, seen string                             // the files' stamps when last read, and when last looked at
	reload       func() (files []string, err error) // returns what to watch next, even with an error
	err          error
}

// stamp changes when a file appears, goes, is written, or becomes readable.
func stamp(files []string) string {
	var text []byte
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			text = fmt.Append(text, info.Size(), info.ModTime().UnixNano(), info.Mode()&0o444)
		}
		text = append(text, ';')
	}
	return string(text)
}

func (g *Game) watch(key string, files []string, reload func() ([]string, error)) {
	now := stamp(files)
	g.watched[key] = &watch{files: files, loaded: now, seen: now, reload: reload}
}

func (g *Game) watchFiles() {
	if g.options.Level != "" {
		g.watchLevel(0, g.options.Level, scenes.LoadOptions{Scale: g.options.Scale, Spawn: g.options.Spawn})
	}
	if p := g.profiles.Current(); p.Path != "" {
		g.watchProfile(p)
	}
}

func filesOf(scene *scenes.Scene) []string { return distinct(scene.Files, scene.Missing) }

func distinct(lists ...[]string) []string {
	files := slices.Concat(lists...)
	slices.Sort(files)
	return slices.Compact(files)
}

// Files lists the paths that the game reads: its level, the files that the level
// names, whether or not they are there, and its profile.
func (g *Game) Files() []string {
	files := distinct(filesOf(g.playlist[0]), g.characterFiles())
	for _, w := range g.watched {
		files = distinct(files, w.files)
	}
	return files
}

// Reload reads again the level and the profiles that have changed on disk. Call
// it a few times a second: a file is read once it has stood still between two
// calls, so that one half saved is not. A broken file leaves the last good
// values in force, and its error is returned until it is mended.
func (g *Game) Reload() (broken error) {
	for _, key := range slices.Sorted(maps.Keys(g.watched)) {
		w := g.watched[key]
		before := w.seen
		w.seen = stamp(w.files)
		if w.seen == before && w.seen != w.loaded {
			w.read(g.options.Log)
		}
		broken = errors.Join(broken, w.err)
	}
	return broken
}

func (w *watch) read(log io.Writer) {
	files, err := w.reload()
	if err != nil && (w.err == nil || err.Error() != w.err.Error()) {
		_, _ = fmt.Fprintln(log, "not reloaded:", err)
	}
	w.err, w.loaded = err, w.seen
	if slices.Equal(files, w.files) {
		return
	}
	w.files, w.seen = files, stamp(files)
	w.loaded = w.seen
	if err != nil {
		w.loaded = "" // read once more, since a file may have been mended before its first stamp
	}
}

func levelKey(index int) string { return fmt.Sprint("level ", index) }

// watchLevel makes a file the source of a scene in the playlist.
func (g *Game) watchLevel(index int, path string, options scenes.LoadOptions) {
	g.watch(levelKey(index), distinct(filesOf(g.playlist[index]), []string{path}), func() ([]string, error) {
		scene, err := g.load(path, options)
		if err != nil {
			return distinct(filesOf(g.playlist[index]), []string{path}, textfile.Sources(err)), err
		}
		g.replaceScene(index, scene)
		return filesOf(scene), nil
	})
}

// replaceScene respawns a level round the player, who keeps their place and view. Its intro does not play again.
func (g *Game) replaceScene(index int, scene *scenes.Scene) {
	scene.Name, g.playlist[index] = g.playlist[index].Name, scene
	old, fresh := g.world, g.spawn(index)
	g.drafts[index].Rebase(directing.Of(fresh).Library)
	if g.scene != index {
		return
	}
	g.drafts[index].Install(fresh)
	g.begin(fresh, index)
	for seat := range g.frame.Seats() {
		g.keepPlace(old, seat)
	}
	keepTools(old, g.world)
	*components.Cursor.Of(g.world) = *components.Cursor.Of(old)
}

// keepPlace gives a seat the feet and the view that it had in an older world.
func (g *Game) keepPlace(old donburi.World, seat int) {
	if player := components.PlayerIn(old, seat); player != donburi.Null {
		g.TeleportIn(seat, relations.WorldPose(old, player).Position)
	}
	before, _ := relations.TrackingCameraIn(old, seat)
	now, _ := relations.TrackingCameraIn(g.world, seat)
	if was, orbit := components.Get(old, before, components.Orbit), components.Get(g.world, now, components.Orbit); was != nil && orbit != nil {
		orbit.State, orbit.BaseFOV = was.State, was.BaseFOV
	}
}

func (g *Game) watchProfile(p *profile.Profile) {
	g.watch("profile "+p.Name, distinct([]string{p.Path}, p.BaseFiles), func() ([]string, error) {
		fresh, err := tuning.Read(nil, p.Path)
		if err != nil {
			return distinct([]string{p.Path}, p.BaseFiles, textfile.Sources(err)), err
		}
		fresh.Name = p.Name
		*p = *fresh
		tuning.Refresh(g.world, p)
		return distinct([]string{p.Path}, p.BaseFiles), nil
	})
}
