package sim

import (
	"sync"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/state/events"
)

// creating serialises donburi.NewWorld, which counts worlds in a global.
var creating sync.Mutex

// start replaces the world with a fresh one of a scene in the playlist, and plays its intro.
func (g *Game) start(scene int) {
	w := g.newWorld(scene)
	if intro := directing.Of(w).Intro; intro != "" {
		_ = directing.Play(w, intro) // the level has checked the name
	}
	g.begin(w, scene)
}

// begin makes a new world the running one, and sets it up.
func (g *Game) begin(w donburi.World, scene int) {
	if g.world != nil {
		events.CarryEndings(g.world, w)
	}
	g.enter(w, scene)
	g.setUp()
}

// newWorld spawns a scene, and leaves the running world as it is.
func (g *Game) newWorld(scene int) donburi.World {
	w := g.spawn(scene)
	if g.drafts[scene] == nil {
		g.drafts[scene] = directing.NewDraft(directing.Of(w).Library)
	}
	g.drafts[scene].Install(w)
	return w
}

// spawn is newWorld, without what a designer has added.
func (g *Game) spawn(scene int) donburi.World {
	creating.Lock()
	w := donburi.NewWorld()
	creating.Unlock()
	*components.Frame.Of(w) = g.frame
	*components.Preferences.Of(w) = *g.preferences.inForce
	components.Respawn.Of(w).Player = g.options.SpawnPlayer
	components.Respawn.Of(w).Model = g.character
	g.profiles.Install(w)
	events.Watch(w)
	g.sceneAt(scene).Spawn(w)
	components.Stage.Of(w).Own = g.options.Scenes != nil
	return w
}

func (g *Game) setUp() {
	if g.options.Setup != nil {
		g.options.Setup(g.world, g.SceneName())
	}
}

// enter makes a world the running one, with the old one's window, time and settings.
// A game of its own scenes keeps the cursor too, and a menu's choice takes it.
func (g *Game) enter(w donburi.World, scene int) {
	if old := g.world; old != nil {
		*components.Time.Of(w) = *components.Time.Of(old)
		*components.Preferences.Of(w) = *components.Preferences.Of(old)
		_, was := components.First(old, components.UICamera)
		if _, ui := components.First(w, components.UICamera); was != nil && ui != nil {
			*ui = *was
		}
		if g.options.Scenes != nil && components.Cursor.Of(old).Captured || components.Menu.Of(old).Chosen != "" {
			components.Cursor.Of(w).Set(true)
		}
	}
	g.world, g.scene, g.logged = w, scene, 0
	g.rememberViews() // whatever Setup does to the cameras
}
