package main

import (
	"os"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

const firstLevel = "levels/meadow"

var (
	strike = input.NewAction("strike", "strike", input.Key('e'), input.PadX)
	ride   = input.NewAction("ride", "ride", input.Key('r'), input.PadY)
	pause  = input.NewAction("pause", "pause", input.Key('p'), input.PadStart)
	crouch = input.NewAction("crouch", "crouch", input.Key('x'), input.PadB)
)

// quest is what outlasts a level. All that is played is in the world, and so is saved.
type quest struct {
	game     *sim.Game
	savePath string
	chime    func()

	sinceMenu float64 // seconds on the clock
}

func newQuest(players int, savePath string, chime func()) (*quest, error) {
	guardModel, err := art.Load(files, "guard.glb")
	if err != nil {
		return nil, err
	}
	heroModel, err := art.Load(files, "hero.glb")
	if err != nil {
		return nil, err
	}
	game, err := sim.New(sim.Options{
		Scenes: files, Scene: firstLevel, Markers: markers(guardModel), Profile: "camera.toml",
		Players: players, RecentreKey: true, Log: os.Stderr,
		SpawnPlayer: func(w donburi.World, feet mgl64.Vec3, seat int) donburi.Entity {
			return spawnHero(w, feet, seat, heroModel)
		},
	})
	if err != nil {
		return nil, err
	}
	q := &quest{game: game, savePath: savePath, chime: chime}
	for _, system := range []systems.System{
		{Name: "menus", Run: q.runMenus},
		{Name: "react", Run: q.react},
		{Name: "heroes", Run: actHeroes},
		{Name: "guards", Run: actGuards},
		{Name: "flashes", Run: fadeFlashes},
		{Name: "water", Run: drownHeroes},
		{Name: "horses", Run: returnHorses},
		{Name: "news", Run: ageNews},
		{Name: "music", Run: playMusic},
	} {
		if err := game.Schedule().InsertBefore(systems.Physics, system); err != nil {
			return nil, err
		}
	}
	openTitle(game.World(), "Gather the gems, and reach the gate.")
	return q, nil
}

// playMusic starts the tune in a world that has none, and turns it down under a menu.
func playMusic(w donburi.World) {
	_, music := components.First(w, components.Sound)
	if music == nil {
		music = components.Ensure(w, components.Spawn(w), components.Sound)
	}
	music.Name, music.Loop, music.Volume = "music", true, 0.5
	if components.Menu.Of(w).IsOpen() {
		music.Volume = 0.2
	}
}

// react answers what happened on the last tick.
func (q *quest) react(w donburi.World) {
	for _, event := range components.Events.Of(w).List {
		if event.Kind == components.PickedUp {
			q.chime()
		}
		if event.Kind != components.Entered || components.Get(w, event.Entity, hero) == nil {
			continue
		}
		if event.Name == "checkpoint" {
			reachCheckpoint(w, event.Entity, event.Other)
		}
		if way := components.Get(w, event.Other, gate); way != nil && components.Progress.Of(w).Finished() {
			q.leave(w, way.To)
		}
	}
}

func reachCheckpoint(w donburi.World, player, flag donburi.Entity) {
	respawn, own, at := components.Respawn.Of(w), components.Get(w, player, hero), relations.WorldPose(w, flag).Position
	if respawn.At != at || own.Health < fullHealth { // a hero who comes back here keeps the news of why
		tell(w, player, checkpoint)
	}
	respawn.At, own.Health = at, fullHealth
	components.Get(w, flag, components.Appearance).Color = green
}

func (q *quest) leave(w donburi.World, level string) {
	if level == "" {
		openMenu(w, components.MenuData{Title: "You did it!", Text: "Every gem is home.", Items: []string{startAgain}})
	} else {
		explain(w, q.game.SwitchScene(level), "The next level cannot be opened.")
	}
}
