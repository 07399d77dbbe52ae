package sim

import (
	"cmp"
	"slices"

	"github.com/quell-go/quell/scenes"
)

func (g *Game) loadPlaylist() error {
	if g.options.Loaded != nil {
		g.options.Level, g.playlist = "", []*scenes.Scene{g.options.Loaded}
		return nil
	}
	if g.options.Scenes != nil {
		return g.loadFirstOwnScene()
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
	return g.load(g.options.Level, scenes.LoadOptions{Scale: g.options.Scale, Spawn: g.options.Spawn})
}

// findScene returns a scene's place in the playlist, and loads it if it has none yet.
func (g *Game) findScene(name string) (int, error) {
	if index := slices.IndexFunc(g.playlist, func(s *scenes.Scene) bool { return s.Name == name }); index >= 0 {
		return index, nil
	}
	load := scenes.Builtin
	if g.options.Scenes != nil {
		load = g.loadOwnScene
	}
	scene, err := load(name)
	if err != nil {
		return 0, err
	}
	g.playlist = append(g.playlist, scene)
	return len(g.playlist) - 1, nil
}

func (g *Game) load(path string, options scenes.LoadOptions) (*scenes.Scene, error) {
	options.Markers, options.Progress = g.options.Markers, g.options.Progress
	scene, err := scenes.Load(path, options)
	if err != nil {
		return nil, err
	}
	g.logNotes(scene.Notes)
	return scene, nil
}
