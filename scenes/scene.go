// Package scenes says what each scene spawns. A [Scene] is read once, from the
// embedded assets or from a level file, and can then be spawned into any number of worlds.
package scenes

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam/collide"
)

// fallDepth is how far below the level, in metres, things leave the world.
const fallDepth = 15

// Scene is a level that is ready to spawn. Spawning does not change it, so
// goroutines may share one.
type Scene struct {
	Name  string
	Start mgl64.Vec3 // the player's feet
	Files []string   // on disk, that it was read from
	Notes []string   // hints for the user, such as a likely scale

	// Missing is the files that it names and does without, such as a material library.
	Missing []string

	about      components.StageData
	sky        *components.SkyData // nil for noon
	prefabs    []prefab
	shots      directing.Library
	player     *levelPlayer       // nil for the usual one
	facing     float64            // the yaw at the start, in degrees
	solids     []collide.Collider // among which further players find room
	objects    map[*collide.Mesh]model.Objects
	pickups    int
	profiles   []profile.Profile // read from files that the level names
	freeCamera *level.Viewpoint
}

// Names lists the built-in scenes of this build, the default first.
func Names() []string { return assets.SceneNames() }

// Builtin returns an embedded scene.
func Builtin(name string) (*Scene, error) {
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("this build has no scene %q; it has: %s", textfile.Excerpt(name), strings.Join(Names(), ", "))
	}
	path := "levels/" + name + ".toml"
	data, err := fs.ReadFile(assets.Files(), path)
	if err != nil {
		return nil, err
	}
	scene, err := compile(name, path, data, LoadOptions{Scale: 1})
	if err == nil {
		scene.shots.Origin = directing.Origin{Home: directing.Unwritten, Path: "my-" + name + ".toml", Text: data, Scale: 1}
	}
	return scene, err
}

// LoadOptions adjust [Load]. The zero value is ready to use.
type LoadOptions struct {
	Scale    float64             // multiplies the level into metres; 0 means 1
	Spawn    *mgl64.Vec3         // the player's feet, in metres; nil takes the level's own, or finds a place to stand
	Progress func(share float64) // told how much is loaded, from 0 to 1; may be nil

	Files   fs.FS    // holds the level and what it names; nil is the disk
	Markers []Marker // what its markers become
}

// Load reads a level from an .obj, .glb, .gltf, .vrm or .toml file.
func Load(path string, options LoadOptions) (scene *Scene, err error) {
	if options.Scale == 0 {
		options.Scale = 1
	}
	if !(options.Scale > 0 && options.Scale <= model.MaxCoordinate) {
		return nil, fmt.Errorf("the scale must be above 0 and at most %g, not %g", model.MaxCoordinate, options.Scale)
	}
	name := filepath.Base(path)
	switch {
	case model.IsMesh(path):
		return compileMesh(name, path, options)
	case !strings.EqualFold(filepath.Ext(path), ".toml"):
		return nil, fmt.Errorf("%s: a level must be an .obj, .glb, .gltf, .vrm or .toml file%s", path, model.ConvertHint(path))
	}
	data, err := textfile.ReadIn(options.Files, path, level.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	if scene, err = compile(name, path, data, options); err != nil {
		return nil, err
	}
	scene.shots.Origin = directing.Origin{Path: path, Text: data, Scale: options.Scale}
	if options.Files == nil {
		scene.Files, scene.shots.Origin.Home = append(scene.Files, path), directing.OnDisk
	}
	return scene, nil
}

// Spawn fills an empty world: the level, the UI camera, and each seat's
// player with its camera, which start and respawn at Start.
func (s *Scene) Spawn(w donburi.World) {
	*components.Stage.Of(w) = s.about
	components.Stage.Of(w).FallLimit = min(s.about.Low[1], s.Start[1]) - fallDepth
	components.Progress.Of(w).Total = s.pickups
	directing.Of(w).Library = s.shots
	components.Spawn(w, components.With(components.UICamera, components.UICameraData{Width: 1280, Height: 720}))
	for _, p := range s.profiles {
		tuning.Of(w).Offer(p)
	}
	seats := s.seat(w)
	for i := range s.prefabs {
		if !slices.Contains(seats.fighters, &s.prefabs[i]) {
			s.prefabs[i].spawn(w)
		}
	}
	for seat := range components.Frame.Of(w).Seats() {
		seats.spawn(w, seat)
	}
	s.spawnFreeCamera(w)
	if s.sky != nil {
		*components.Sky.Of(w) = *s.sky
	}
}
