package sim

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/scenes"
)

func (g *Game) loadFirstOwnScene() error {
	if g.options.Level != "" {
		scene, err := g.loadLevel()
		g.playlist = append(g.playlist, scene)
		return err
	}
	if g.options.Scene == "" {
		return fmt.Errorf("set Options.Scene to the first of your scenes; Options.Scenes has: %s", strings.Join(g.ownSceneNames(), ", "))
	}
	_, err := g.findScene(g.options.Scene)
	if err == nil && g.options.Spawn != nil {
		g.playlist[0].Start = *g.options.Spawn
	}
	return err
}

// ownSceneNames lists the game's level files without their extension, and its models with theirs.
func (g *Game) ownSceneNames() (names []string) {
	_ = fs.WalkDir(g.options.Scenes, ".", func(path string, _ fs.DirEntry, _ error) error { // what cannot be read is not listed
		if name, isLevel := strings.CutSuffix(path, ".toml"); isLevel || model.IsMesh(path) {
			names = append(names, name)
		}
		return nil
	})
	return names
}

func (g *Game) loadOwnScene(name string) (*scenes.Scene, error) {
	path := name
	if !model.IsMesh(name) {
		path += ".toml"
	}
	if _, err := fs.Stat(g.options.Scenes, path); err != nil {
		return nil, textfile.Unknown("scene", name, g.ownSceneNames())
	}
	scene, err := g.load(path, scenes.LoadOptions{Files: g.options.Scenes})
	if err == nil {
		scene.Name = name
	}
	return scene, err
}

// nextScene returns the scene after this one. Among a game's own files it passes over models, and what does not load as a level.
func (g *Game) nextScene() int {
	if g.options.Scenes == nil {
		return (g.scene + 1) % len(g.playlist)
	}
	names := slices.DeleteFunc(g.ownSceneNames(), model.IsMesh)
	after := slices.Index(names, g.SceneName()) + 1
	for _, name := range slices.Concat(names[after:], names[:after]) {
		if index, err := g.findScene(name); err == nil {
			return index
		}
	}
	return g.scene
}
