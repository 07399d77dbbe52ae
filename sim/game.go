// Package sim is a running game with no window: a world, a schedule and a tick.
// Package app draws one; package simtest drives one from a test.
package sim

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
)

// Options say what to play. The zero value plays the default scene.
type Options struct {
	// Scenes holds your own levels, in place of the built-in ones. The file
	// levels/cave.toml is the scene "levels/cave". Profile may name a file in it too.
	Scenes fs.FS
	Scene  string        // the first scene, by its name
	Level  string        // a level file, played in place of Scene
	Scale  float64       // multiplies Level into metres; 0 means 1
	Spawn  *mgl64.Vec3   // where the player's feet start, in metres; nil for the scene's own
	Loaded *scenes.Scene // a scene already in memory, played in place of all the above

	Profile string // a built-in camera profile's name, or a file

	// DemoKeys turns on the keys of the game command that your own program may
	// use for something else: 1 to 9 choose a camera profile, and the free camera
	// adds to the level's file. With Scenes, it also turns on the next scene and profile, and the development tools.
	DemoKeys bool

	// RecentreKey turns on the action that swings the view behind the player, as DemoKeys does too.
	RecentreKey bool

	Character string          // a model file, in Scenes if that is set, that every player wears
	Clips     []string        // files of more clips for Character, matched by bone name
	Players   int             // people who play, from 1 to 4; 0 means 1
	Markers   []scenes.Marker // what the markers in Scenes and Level become

	// SpawnPlayer makes a seat's player, at the start and on every respawn, such
	// as with scenes.SpawnCharacter. It is then given Player, Seat and a camera.
	SpawnPlayer func(w donburi.World, feet mgl64.Vec3, seat int) donburi.Entity

	// Setup runs on each new world, after the scene is spawned: at the start,
	// and whenever the scene is switched or reloaded. Add your own entities here.
	Setup func(w donburi.World, scene string)

	Log      io.Writer           // takes hints and warnings, a line each; nil drops them
	Progress func(share float64) // told how much of Level is loaded, from 0 to 1; may be nil
}

// Game is one running game. It is not safe for concurrent use, but separate
// games may run on separate goroutines.
type Game struct {
	options     Options
	schedule    *systems.Schedule
	playlist    []*scenes.Scene // the scenes that the player cycles through
	unread      map[int]bool    // places in it that hold only a built-in scene's name so far
	scene       int
	drafts      map[int]*directing.Draft // what has been added to each, by its place in the playlist
	world       donburi.World
	frame       components.FrameData
	lastViews   [input.MaxSeats]qcam.View
	profiles    *tuning.Library
	character   *art.Model        // nil for none
	watched     map[string]*watch // the level, and each profile by its name
	logged      int               // how many of the world's current warnings
	ticking     bool
	shared      sharedButtons
	preferences preferences
	waiting     []func() // for the tick under way to end
}

// New loads a scene and spawns it. No tick has run yet.
func New(options Options) (*Game, error) {
	if options.Log == nil {
		options.Log = io.Discard
	}
	if options.Players < 0 || options.Players > input.MaxSeats {
		return nil, fmt.Errorf("a game seats 1 to %d players, not %d", input.MaxSeats, options.Players)
	}
	if options.Spawn != nil && !(qcam.Pose{Position: *options.Spawn}).Finite() {
		return nil, fmt.Errorf("the spawn %v is not finite", *options.Spawn)
	}
	profiles, err := tuning.NewLibrary(options.Profile, options.Scenes)
	if err != nil {
		return nil, err
	}
	profiles.Numbered = options.DemoKeys
	g := &Game{options: options, schedule: systems.NewSchedule(), profiles: profiles, watched: map[string]*watch{}, drafts: map[int]*directing.Draft{}}
	g.frame.OtherSeats, g.frame.NoDebugKeys = max(options.Players-1, 0), options.Scenes != nil && !options.DemoKeys
	g.frame.RecentreKey, g.preferences = options.DemoKeys || options.RecentreKey, newPreferences()
	if err := errors.Join(g.loadCharacter(), g.loadPlaylist()); err != nil {
		return nil, err
	}
	g.start(g.scene)
	g.noteSliding()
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

// SwitchScene starts a scene afresh, or the level by the name that
// [Game.SceneName] gave it. Called from a system, it does so when the tick ends.
func (g *Game) SwitchScene(name string) error {
	index, err := g.findScene(name)
	if err == nil {
		g.betweenTicks(func() { g.start(index) })
	}
	return err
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
		tuning.Apply(g.world, camera, g.profiles.ForScene(components.Stage.Of(g.world), components.SeatOf(g.world, camera)))
	})
	return nil
}

// View returns the active camera's view. With no active camera it returns the
// last view that there was, and false.
func (g *Game) View() (view qcam.View, live bool) { return g.ViewIn(0) }

// ViewIn is [Game.View] for any seat. The first is 0.
func (g *Game) ViewIn(seat int) (view qcam.View, live bool) {
	if seat < 0 || seat >= g.frame.Seats() {
		return view, false
	}
	_, camera := relations.CameraIn(g.world, seat)
	if camera != nil && camera.View.Valid() {
		g.lastViews[seat] = camera.View
	}
	return g.lastViews[seat], camera != nil
}

// rememberViews keeps each seat's view, for when its camera has gone.
func (g *Game) rememberViews() {
	for seat := range g.frame.Seats() {
		g.ViewIn(seat)
	}
}

// Player returns the first player's entity and its feet as drawn, or false while there is none.
func (g *Game) Player() (player donburi.Entity, feet mgl64.Vec3, ok bool) {
	player = components.PlayerIn(g.world, 0)
	return player, relations.WorldPose(g.world, player).Position, player != donburi.Null
}

// Teleport moves the player's feet, or those of its mount, if there is a player. Its cameras cut on the next tick.
func (g *Game) Teleport(feet mgl64.Vec3) { g.TeleportIn(0, feet) }

// TeleportIn is [Game.Teleport] for any seat.
func (g *Game) TeleportIn(seat int, feet mgl64.Vec3) {
	player := components.PlayerIn(g.world, seat)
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

// PlayShot starts one of the level's shots or sequences, for every seat. It may be called from a system.
func (g *Game) PlayShot(name string) error { return directing.Play(g.world, name) }

// StopShot ends whatever is playing, such as the level's intro, for every seat. It may be called from a system.
func (g *Game) StopShot() { directing.Stop(g.world) }

// WantsToQuit reports whether the player asked to leave on the last tick.
func (g *Game) WantsToQuit() bool { return components.Cursor.Of(g.world).Quit }
