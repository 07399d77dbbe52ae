// Package sim is a running game with no window: a world, a schedule and a tick.
// Package app draws one; package simtest drives one from a test.
package sim

import (
	"io"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/play/tuning"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
)

// Options say what to play. The zero value plays the default scene.
type Options struct {
	Scene  string        // a built-in scene
	Level  string        // a level file, played in place of Scene
	Scale  float64       // multiplies Level into metres; 0 means 1
	Spawn  *mgl64.Vec3   // where the player's feet start, in metres; nil for the scene's own
	Loaded *scenes.Scene // a scene already in memory, played in place of all the above

	Profile string // a built-in camera profile's name, or a file

	// DemoKeys turns on the keys of the game command that your own program may
	// use for something else: 1 to 9 choose a camera profile, and P pauses.
	DemoKeys bool

	// Setup runs on each new world, after the scene is spawned: at the start,
	// and whenever the scene is switched or reloaded. Add your own entities here.
	Setup func(w donburi.World, scene string)

	Log      io.Writer           // takes hints and warnings, a line each; nil drops them
	Progress func(share float64) // told how much of Level is loaded, from 0 to 1; may be nil
}

// Game is one running game. It is not safe for concurrent use, but separate
// games may run on separate goroutines.
type Game struct {
	options  Options
	schedule *systems.Schedule
	playlist []*scenes.Scene // the scenes that the player cycles through
	scene    int
	world    donburi.World
	frame    components.FrameData
	lastView qcam.View
	profiles *tuning.Library
	watched  map[string]*watch // the level, and each profile by its name
	ticking  bool
	waiting  []func() // for the tick under way to end
}

// New loads a scene and spawns it. No tick has run yet.
func New(options Options) (*Game, error) {
	if options.Log == nil {
		options.Log = io.Discard
	}
	profiles, err := tuning.NewLibrary(options.Profile)
	if err != nil {
		return nil, err
	}
	profiles.Numbered = options.DemoKeys
	g := &Game{options: options, schedule: systems.NewSchedule(), profiles: profiles, watched: map[string]*watch{}}
	if err := g.loadPlaylist(); err != nil {
		return nil, err
	}
	g.start(g.scene)
	g.watchFiles()
	return g, nil
}

// World returns the world. Switching or reloading the scene replaces it.
func (g *Game) World() donburi.World { return g.world }

// Schedule returns the systems, into which you may insert your own. It lasts across scenes.
func (g *Game) Schedule() *systems.Schedule { return g.schedule }

// SceneName returns the name of the scene, or of the level's file.
func (g *Game) SceneName() string { return g.playlist[g.scene].Name }

// Scene returns the scene being played, which other games can share through [Options].
func (g *Game) Scene() *scenes.Scene { return g.playlist[g.scene] }

// SwitchScene starts a built-in scene afresh, or the level by the name that
// [Game.SceneName] gave it. Called from a system, it does so when the tick ends.
func (g *Game) SwitchScene(name string) error {
	index := slices.IndexFunc(g.playlist, func(s *scenes.Scene) bool { return s.Name == name })
	if index < 0 {
		scene, err := scenes.Builtin(name) // which a game on a Loaded scene starts without
		if err != nil {
			return err
		}
		index, g.playlist = len(g.playlist), append(g.playlist, scene)
	}
	g.betweenTicks(func() { g.start(index) })
	return nil
}

// betweenTicks runs a change now or, inside a tick, when that ends.
func (g *Game) betweenTicks(change func()) {
	if g.ticking {
		g.waiting = append(g.waiting, change)
	} else {
		change()
	}
}

// SwitchProfile blends to a built-in camera profile, or to the file that the
// game began with, by its base name. A scene with a profile of its own keeps that.
func (g *Game) SwitchProfile(name string) error {
	if err := g.profiles.Choose(name); err != nil {
		return err
	}
	components.Each(g.world, components.Tracking, func(camera donburi.Entity, _ *components.TrackingData) {
		tuning.Apply(g.world, camera, g.profiles.ForStage(components.Stage.Of(g.world)))
	})
	return nil
}

// View returns the active camera's view. With no active camera it returns the
// last view that there was, and false.
func (g *Game) View() (view qcam.View, live bool) {
	_, camera := relations.ActiveCamera(g.world)
	if camera != nil && camera.View.Valid() {
		g.lastView = camera.View
	}
	return g.lastView, camera != nil
}

// Player returns the player's entity and its feet as drawn, or false while there is none.
func (g *Game) Player() (player donburi.Entity, feet mgl64.Vec3, ok bool) {
	player, _ = components.First(g.world, components.Player)
	return player, relations.WorldPose(g.world, player).Position, player != donburi.Null
}

// Teleport moves the player's feet, or those of its mount, if there is a player. Its cameras cut on the next tick.
func (g *Game) Teleport(feet mgl64.Vec3) {
	player, _, _ := g.Player()
	moved := player
	for mount, riding := relations.MountOf(g.world, moved); riding; mount, riding = relations.MountOf(g.world, moved) {
		moved = mount
	}
	pose := relations.WorldPose(g.world, moved)
	pose.Position = feet
	relations.SetWorldPose(g.world, moved, pose)
	for _, camera := range relations.Cameras(g.world, player) {
		if tracking := components.Get(g.world, camera, components.Tracking); tracking != nil {
			tracking.Started = false
		}
	}
}

// WantsToQuit reports whether the player asked to leave on the last tick.
func (g *Game) WantsToQuit() bool { return components.Cursor.Of(g.world).Quit }
