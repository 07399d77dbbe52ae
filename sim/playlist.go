package sim

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/play/events"
	"github.com/quell-go/quell/scenes"
)

func (g *Game) loadPlaylist() error {
	if g.options.Loaded != nil {
		g.options.Level, g.playlist = "", []*scenes.Scene{g.options.Loaded}
		return nil
	}
	name := cmp.Or(g.options.Scene, scenes.Names()[0])
	if !slices.Contains(scenes.Names(), name) {
		_, err := scenes.Builtin(name) // for its error, which lists the scenes
		return err
	}
	if g.options.Level != "" {
		scene, err := g.loadLevel()
		if err != nil {
			return err
		}
		g.playlist = append(g.playlist, scene)
	}
	for _, builtin := range scenes.Names() {
		scene, err := scenes.Builtin(builtin)
		if err != nil {
			return err
		}
		if g.options.Level == "" && builtin == name {
			g.scene, scene.Start = len(g.playlist), *cmp.Or(g.options.Spawn, &scene.Start)
		}
		g.playlist = append(g.playlist, scene)
	}
	return nil
}

func (g *Game) loadLevel() (*scenes.Scene, error) {
	scene, err := scenes.Load(g.options.Level, scenes.LoadOptions{Scale: g.options.Scale, Spawn: g.options.Spawn, Progress: g.options.Progress})
	if err != nil {
		return nil, err
	}
	for _, note := range scene.Notes {
		_, _ = fmt.Fprintln(g.options.Log, "note:", note)
	}
	return scene, nil
}

// creating serialises donburi.NewWorld, which counts worlds in a global.
var creating sync.Mutex

// start replaces the world with a fresh one of a scene in the playlist.
func (g *Game) start(scene int) {
	creating.Lock()
	w := donburi.NewWorld()
	creating.Unlock()
	*components.Frame.Of(w) = g.frame
	g.profiles.Install(w)
	events.Watch(w)
	g.playlist[scene].Spawn(w)
	if g.world != nil {
		*components.Time.Of(w) = *components.Time.Of(g.world)
		_, was := components.First(g.world, components.UICamera)
		if _, ui := components.First(w, components.UICamera); was != nil {
			*ui = *was
		}
	}
	g.world, g.scene = w, scene
	g.View() // so that there is a last view, whatever Setup does
	if g.options.Setup != nil {
		g.options.Setup(w, g.SceneName())
	}
}
