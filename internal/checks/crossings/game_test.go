package crossings

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/draw/overlay"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

type vec = mgl64.Vec3

// setting is what surrounds a feature.
type setting struct {
	hz            float64
	width, height int
	seat          int // that uses the feature; the seats before it stand idle
	playerHeight  float64
	touch         bool
	plain         bool // the default profile, in place of the feature's
}

var usual = setting{hz: 60, width: 1280, height: 720, playerHeight: 1.8}

// game plays one feature, and checks on every tick what must always hold.
type game struct {
	*sim.Game
	setting
	t       *testing.T
	feature *feature
	path    string // of its level
	log     bytes.Buffer
	player  *script.Player
	screen  touch.Controls
	events  []components.Event // of every tick so far
}

func (f *feature) text(s setting) string {
	text := "spawn = [0, 0, 0]\n" + f.level + "\n[[box]]\nat = [0, -1, 0]\nsize = [200, 1, 200]\n"
	if s.playerHeight != usual.playerHeight {
		text += fmt.Sprintf("[player]\nheight = %v\n", s.playerHeight)
	}
	return text
}

func open(t *testing.T, f *feature, s setting) *game {
	g := &game{setting: s, t: t, feature: f, path: filepath.Join(t.TempDir(), "level.toml"), player: script.NewPlayer(s.width, s.height)}
	g.must(os.WriteFile(g.path, []byte(f.text(s)), 0o600))
	options := sim.Options{Level: g.path, Profile: f.profile, Players: s.seat + 1, Setup: f.setup, RecentreKey: true, Log: &g.log}
	if s.plain {
		options.Profile = ""
	}
	var err error
	g.Game, err = sim.New(options)
	g.must(err)
	return g
}

// begin lets go of everything, and starts the feature from the origin.
func (g *game) begin() {
	g.letGo()
	if g.seat > 0 {
		g.play("seat 1; teleport 60 0 60; seat %d; teleport 0 0 0", g.seat+1)
	}
	if !g.touch {
		g.play("seat 1; down mouse_left; tick; up mouse_left; seat %d", g.seat+1)
	}
	g.play("wait 0.3")
	g.feature.start(g)
}

func (g *game) letGo() {
	for finger := range 2 {
		g.screen.Add(touch.Event{Phase: touch.Ended, Finger: finger})
	}
	g.play("stick left 0 0; up %s; tick", strings.Join(input.ButtonNames(), "; up "))
}

func (g *game) play(format string, args ...any) {
	g.t.Helper()
	commands, err := script.Parse("script", []byte(strings.ReplaceAll(fmt.Sprintf(format, args...), ";", "\n")))
	g.must(err)
	for g.player.Load(commands, g.hz); g.player.Step(g); {
		g.events = append(g.events, components.Events.Of(g.World()).List...)
		g.checkTick()
	}
	g.must(g.player.Err)
}

// Tick adds what the fingers do.
func (g *game) Tick(dt float64, in input.State) {
	if cursor := components.Cursor.Of(g.World()); g.touch {
		g.screen.Lay(float64(g.width), float64(g.height), overlay.TouchActions(g.World()))
		g.screen.Read(&in, cursor.Captured, cursor.Busy)
	}
	g.Game.Tick(dt, in)
}

func (g *game) checkTick() {
	g.t.Helper()
	if strings.Contains(g.log.String(), "warning") {
		g.t.Fatal(g.log.String())
	}
	view, live := g.ViewIn(g.seat)
	if !view.Valid() {
		g.t.Fatalf("the view is %+v", view)
	}
	solid := qcam.Filter{Exclude: components.LayerPlayer | components.LayerSeeThrough, Ignore: g.mount()}
	view.OrthoHeight = 0 // the guard keeps only that much of its middle clear
	for _, corner := range view.NearCorners() {
		if _, cut := components.Collision.Of(g.World()).SweepSphere(qcam.SweepBetween(view.Position, corner, 0), solid); live && cut && !g.plain {
			g.t.Fatalf("a wall cuts the lens at %v", view.Position)
		}
	}
}

// hold presses an action's button until letGo.
func (g *game) hold(action input.Action) {
	preferences := input.DefaultPreferences()
	switch i := slices.IndexFunc(g.screen.Buttons, func(b touch.Button) bool { return b.Action == action }); {
	case !g.touch:
		g.play("down %s", preferences.Bound(action).List()[0])
	case i < 0:
		g.t.Fatalf("the screen has no button for %s", input.ActionNames()[action])
	default:
		g.screen.Add(touch.Event{Phase: touch.Began, Finger: 1, At: g.screen.Buttons[i].Centre})
	}
}

// walk tilts the stick right and back for some seconds.
func (g *game) walk(right, back, seconds float64) {
	if !g.touch {
		g.play("stick left %v %v; wait %v; stick left 0 0", right, back, seconds)
		return
	}
	home, _, _ := g.screen.Stick()
	g.screen.Add(touch.Event{Phase: touch.Began, At: home})
	g.screen.Add(touch.Event{Phase: touch.Moved, At: home.Add(mgl64.Vec2{right, back}.Mul(touch.StickRadius))})
	g.play("wait %v", seconds)
	g.screen.Add(touch.Event{Phase: touch.Ended, At: home})
}

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *game) hero() donburi.Entity { return components.PlayerIn(g.World(), g.seat) }
func (g *game) feet() vec            { return relations.WorldPose(g.World(), g.hero()).Position }

func (g *game) view() qcam.View {
	view, _ := g.ViewIn(g.seat)
	return view
}

func (g *game) camera() donburi.Entity {
	camera, _ := relations.TrackingCameraIn(g.World(), g.seat)
	return camera
}

func (g *game) mount() []uint64 {
	mount, _ := relations.MountOf(g.World(), g.hero())
	return []uint64{uint64(mount)}
}

// mode returns the id of the mode on screen.
func (g *game) mode() string {
	return components.Get(g.World(), g.camera(), components.Manager).Shown()
}

func (g *game) chest() vec {
	return components.Get(g.World(), g.camera(), components.Tracking).Chest()
}

func (g *game) shows(point vec) bool {
	at, inFront := g.view().Project(point)
	return inFront && max(at[0], -at[0], at[1], -at[1]) <= 1
}

func (g *game) saw(kind components.EventKind) (times int) {
	for _, event := range g.events {
		if event.Kind == kind {
			times++
		}
	}
	return times
}
