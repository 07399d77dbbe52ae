package crossings

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/program/build"
)

// crossing changes what surrounds a feature, or interrupts it. Afterwards the feature must work.
type crossing struct {
	name      string
	surround  func(*setting)
	interrupt func(*game)
}

var crossings = []crossing{
	{name: "nothing"},
	{name: "30 Hz", surround: func(s *setting) { s.hz = 30 }},
	{name: "144 Hz", surround: func(s *setting) { s.hz = 144 }},
	{name: "a second seat", surround: func(s *setting) { s.seat = 1 }},
	{name: "touch in a small window", surround: func(s *setting) { s.touch, s.width, s.height = true, 360, 640 }},
	{name: "a small player", surround: func(s *setting) { s.playerHeight = 0.6 }},
	{name: "a large player", surround: func(s *setting) { s.playerHeight = 4 }},
	{name: "the default profile", surround: func(s *setting) { s.plain = true }},
	{name: "pause", interrupt: func(g *game) { standStill(g, "timescale 0", func() { g.play("timescale 1") }) }},
	{name: "slow time", interrupt: func(g *game) { g.play("timescale 0.1; wait 1; timescale 1") }},
	{name: "an open menu", interrupt: openMenu},
	{name: "the inspector", interrupt: openInspector},
	{name: "save and load", interrupt: saveAndLoad},
	{name: "respawn", interrupt: respawn},
	{name: "a scene switch", interrupt: switchScene},
	{name: "a reload", interrupt: reload},
}

func TestEveryFeatureWorksAcrossEveryCrossing(t *testing.T) {
	for _, f := range features {
		for _, c := range crossings {
			t.Run(f.name+"/"+c.name, func(t *testing.T) {
				t.Parallel()
				s := usual
				if c.surround != nil {
					c.surround(&s)
				}
				g := open(t, &f, s)
				g.begin()
				if c.interrupt != nil {
					c.interrupt(g)
				}
				g.play("wait 0.5")
				if works, should := f.works(g), !s.plain || !f.needsParts; works != should {
					t.Errorf("it works: %v. The feet are at %.2f, and the eye at %.2f under %s", works, g.feet(), g.view().Position, g.mode())
				}
			})
		}
	}
}

func standStill(g *game, stop string, goOn func()) {
	g.play("%s; tick", stop)
	feet := g.feet()
	if g.play("wait 1"); g.feet() != feet {
		g.t.Errorf("the player went from %v to %v while the world stood still", feet, g.feet())
	}
	goOn()
}

func openMenu(g *game) {
	menu := components.Menu.Of(g.World())
	*menu = components.MenuData{Items: []string{"Go on"}}
	standStill(g, "tick", func() { g.play("down enter; tick; up enter; tick") })
	if menu.IsOpen() {
		g.t.Error("the menu is still open")
	}
}

func openInspector(g *game) {
	if !build.Development {
		g.t.Skip("a release build has no inspector")
	}
	g.play("down f1; tick; up f1; down down; wait 0.5; up down; down enter; tick; up enter; down f1; tick; up f1; tick")
}

// saveAndLoad saves on each of several ticks, and compares the loaded game with the one that went on.
func saveAndLoad(g *game) {
	path := filepath.Join(g.t.TempDir(), "save")
	for range 4 {
		g.play("mouse 9 2; tick")
		g.must(g.Save(path))
		g.play("mouse 30 0; wait 0.1")
		feet, view := g.feet(), g.view()
		g.must(g.Load(path))
		if g.play("mouse 30 0; wait 0.1"); g.feet() != feet || g.view() != view {
			g.t.Errorf("the loaded game went to %v, %+v\nand the saved one to %v, %+v", g.feet(), g.view(), feet, view)
		}
	}
}

func respawn(g *game) {
	relations.Despawn(g.World(), g.hero())
	g.letGo()
	g.play("wait %v", components.Respawn.Of(g.World()).Delay+0.1)
	g.begin()
}

func switchScene(g *game) {
	name := g.SceneName()
	g.must(g.SwitchScene("arena"))
	g.play("wait 0.1")
	g.must(g.SwitchScene(name))
	g.begin()
}

func reload(g *game) {
	before := g.World()
	g.must(os.WriteFile(g.path, []byte("title = 'Edited'\n"+g.feature.text(g.setting)), 0o600))
	g.must(g.Reload())
	if g.must(g.Reload()); g.World() == before {
		g.t.Fatal("the level was not read again")
	}
	g.play("wait 0.1; teleport 0 0 0; tick")
	components.Get(g.World(), g.camera(), components.Orbit).State.Yaw = 0
	g.begin()
}
