package sim

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/state/save"
	"github.com/quell-go/quell/scenes"
)

// Save writes the world to a file, with your own components and resources. An
// older file is replaced only once the new one is whole. In a browser, path
// names a place in the page's storage. It may be called from a system.
// It does nothing in the Setup of a load, whose world is not the player's yet.
func (g *Game) Save(path string) error {
	if components.Stage.Of(g.world).Loading {
		return nil
	}
	if slices.ContainsFunc(g.Files(), func(read string) bool { return textfile.Same(read, path) }) {
		return fmt.Errorf("%s: the game reads this file; a save needs a file of its own", path)
	}
	file, err := save.Capture(g.world)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	file.Scene = g.SceneName()
	for seat := range g.frame.Seats() {
		file.Profiles = append(file.Profiles, g.profiles.ChosenIn(seat).Name)
	}
	return file.Write(path)
}

// Load replaces the world with a saved one: at once or, from a system, when the
// tick ends. After an error the game is as it was; a missing file gives fs.ErrNotExist.
// The scene is spawned and set up as usual, and then its entities give way to the saved ones.
// In that Setup, Loading is true in components.Stage, and Load does nothing.
func (g *Game) Load(path string) error {
	if components.Stage.Of(g.world).Loading {
		return nil
	}
	file, err := save.Read(path)
	if err != nil {
		return err
	}
	if len(file.Profiles) != g.frame.Seats() {
		return fmt.Errorf("%s: the save seats %d, and this game %d", path, len(file.Profiles), g.frame.Seats())
	}
	if !g.hasScene(file.Scene) {
		return fmt.Errorf("%s: this game has no scene %q, in which the save was made; was its file renamed or removed?", path, textfile.Excerpt(file.Scene))
	}
	scene, err := g.findScene(file.Scene)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	w := g.newWorld(scene)
	if err := g.restoreAside(file, w, scene); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, warning := range file.Warnings {
		components.Warn(w, warning)
		_, _ = fmt.Fprintf(g.options.Log, "warning: %s: %s\n", path, warning)
	}
	*components.Menu.Of(w) = components.MenuData{} // Setup may have opened one
	g.betweenTicks(func() {
		for seat, name := range file.Profiles {
			g.profiles.ChooseIn(seat, name)
		}
		components.Cursor.Of(w).Cursor = components.Cursor.Of(g.world).Cursor
		g.enter(w, scene)
	})
	return nil
}

func (g *Game) hasScene(name string) bool {
	if slices.ContainsFunc(g.playlist, func(s *scenes.Scene) bool { return s.Name == name }) {
		return true
	}
	if g.options.Scenes == nil {
		return slices.Contains(scenes.Names(), name)
	}
	if !model.IsMesh(name) {
		name += ".toml"
	}
	_, err := fs.Stat(g.options.Scenes, name)
	return err == nil
}

// restoreAside sets up and fills a world that is not running yet. Setup and its hooks may ask the game for its world, and then get that one.
func (g *Game) restoreAside(file *save.File, w donburi.World, scene int) error {
	running, runningScene, about := g.world, g.scene, components.Stage.Of(w)
	g.world, g.scene, about.Loading = w, scene, true
	g.setUp()
	err := file.Restore(w)
	g.world, g.scene, about.Loading = running, runningScene, false
	return err
}
