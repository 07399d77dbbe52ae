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
	g.unread = map[int]bool{}
	for _, builtin := range scenes.Names() {
		index := len(g.playlist)
		g.playlist, g.unread[index] = append(g.playlist, &scenes.Scene{Name: builtin}), true
		if g.options.Level == "" && builtin == name {
			scene := g.sceneAt(index)
			g.scene, scene.Start = index, *cmp.Or(g.options.Spawn, &scene.Start)
		}
	}
	return nil
}

// sceneAt returns a scene of the playlist. A built-in one is read when it is first needed.
func (g *Game) sceneAt(index int) *scenes.Scene {
	if g.unread[index] {
		g.playlist[index], _ = scenes.Builtin(g.playlist[index].Name) // a test loads every one
		delete(g.unread, index)
	}
	return g.playlist[index]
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
