package sim

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/play/save"
)

// Save writes the world to a file, with your own components and resources. An
// older file is replaced only once the new one is whole. In a browser, path
// names a place in the page's storage. It may be called from a system.
func (g *Game) Save(path string) error {
	if slices.ContainsFunc(g.Files(), func(read string) bool { return textfile.Same(read, path) }) {
		return fmt.Errorf("%s: the game reads this file; a save needs a file of its own", path)
	}
	file, err := save.Capture(g.world)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if g.ticking {
		delete(file.Resources, "Events") // the systems are answering them now, and must not again after a load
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
func (g *Game) Load(path string) error {
	file, err := save.Read(path)
	if err != nil {
		return err
	}
	if len(file.Profiles) != g.frame.Seats() {
		return fmt.Errorf("%s: the save seats %d, and this game %d", path, len(file.Profiles), g.frame.Seats())
	}
	scene, err := g.findScene(file.Scene)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	w := g.newWorld(scene)
	g.setUpAside(w, scene)
	if err := file.Restore(w); err != nil {
		return fmt.Errorf("%s: %w", path, err)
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

// setUpAside sets up a world that is not running yet. Setup may ask the game for its world, and then gets that one.
func (g *Game) setUpAside(w donburi.World, scene int) {
	running, runningScene := g.world, g.scene
	g.world, g.scene = w, scene
	g.setUp()
	g.world, g.scene = running, runningScene
}
