package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/internal/program/build"
	"github.com/quell-go/quell/sim"
)

// phone is the demo on a touch screen. Only the fingers' events are made up.
type phone struct {
	*testing.T
	game    *sim.Game
	devices devices
	pressed []input.Action // since the last tap began
}

func newPhone(t *testing.T, options sim.Options) *phone {
	game, err := sim.New(options)
	if err == nil {
		err = pause.Install(game)
	}
	if err != nil {
		t.Fatal(err)
	}
	p := &phone{T: t, game: game, devices: devices{width: 667, height: 375, touch: touch.Controls{InUse: true}}}
	p.play(2)
	return p
}

func (p *phone) play(ticks int) {
	for range ticks {
		in := input.State{Focused: true, Width: p.devices.width, Height: p.devices.height}
		p.devices.readTouch(&in, p.game.World())
		p.game.Tick(1.0/60, in)
		for action := range input.Action(input.MaxActions) {
			if action != input.FlyLook && components.Frame.Of(p.game.World()).Pressed(action) {
				p.pressed = append(p.pressed, action)
			}
		}
	}
}

// tapAt keeps a finger down for some ticks; 0 is less than a frame.
func (p *phone) tapAt(at mgl64.Vec2, ticks int) {
	p.pressed = nil
	p.devices.touch.Add(touch.Event{Phase: touch.Began, At: at})
	p.play(ticks)
	p.devices.touch.Add(touch.Event{Phase: touch.Ended, At: at})
	p.play(3)
}

func (p *phone) tap(label string, ticks int) {
	buttons := p.devices.touch.Buttons
	i := slices.IndexFunc(buttons, func(b touch.Button) bool { return b.Label == label })
	if i < 0 {
		p.Fatalf("there is no %s among %v", label, buttons)
	}
	p.tapAt(buttons[i].Centre, ticks)
}

func (p *phone) choose(item string) {
	menu := components.Menu.Of(p.game.World())
	_, ui := components.First(p.game.World(), components.UICamera)
	box := menu.ItemBox(slices.Index(menu.Items, item), ui)
	p.tapAt(mgl64.Vec2{float64(box.Min.X + 9), float64(box.Min.Y + 9)}, 2)
}

func TestEveryButtonDoesOnlyItsJobAsTheFirstTap(t *testing.T) {
	leads := [][]string{nil, {"Scene"}}
	if build.Development {
		leads = append(leads, []string{"Tune", "Close"})
	}
	tapped := map[string]bool{}
	for _, options := range []sim.Options{{Scene: "arena", Profile: "agile"}, {Profile: "shoulder"}, {Scene: "versus"}} {
		for _, lead := range leads {
			begin := func() *phone {
				p := newPhone(t, options)
				for _, label := range lead {
					p.tap(label, 2)
				}
				return p
			}
			for _, button := range begin().devices.touch.Buttons {
				for _, ticks := range []int{0, 4} {
					p, name := begin(), fmt.Sprint(options.Scene, lead, button.Label, ticks)
					world := p.game.World()
					p.tap(button.Label, ticks)
					tapped[button.Label] = true
					paused, busy := components.Menu.Of(p.game.World()).IsOpen(), components.Cursor.Of(p.game.World()).Busy
					if !slices.Equal(p.pressed, []input.Action{button.Action}) {
						t.Errorf("%s pressed %v", name, p.pressed)
					}
					if paused != (button.Label == "Pause") || busy != (paused || button.Label == "Tune") || (world != p.game.World()) != (button.Label == "Scene") {
						t.Errorf("%s: paused %v, a panel %v, the same world %v", name, paused, busy, world == p.game.World())
					}
				}
			}
		}
	}
	for _, label := range []string{"Pause", "Scene", "Camera", "Jump", "Shove", "Aim", "Lock", "Side"} {
		if !tapped[label] {
			t.Errorf("%s was never on the screen", label)
		}
	}
}

func TestTheButtonsOfASequenceAndOfTheFreeCameraWorkAsTheFirstTap(t *testing.T) {
	level := filepath.Join(t.TempDir(), "level.toml")
	text := "[[box]]\nsize = [9, 1, 9]\nat = [0, -0.5, 0]\n[[shot]]\nname = \"look\"\neye = [0, 3, 5]\nseconds = 9\n"
	if err := os.WriteFile(level, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p := newPhone(t, sim.Options{Level: level})
	if err := p.game.PlayShot("look"); err != nil {
		t.Fatal(err)
	}
	p.play(3)
	p.tap("Skip", 2)
	if camera, _ := relations.ActiveCamera(p.game.World()); directing.Playing(p.game.World(), camera) != nil || len(p.pressed) != 1 {
		t.Errorf("Skip pressed %v, and the shot may play on", p.pressed)
	}
	if !build.Development {
		return
	}
	p = newPhone(t, sim.Options{})
	tab := input.State{Focused: true}
	tab.Held.Set(input.Tab, true)
	p.game.Tick(1.0/60, tab)
	p.play(2)
	p.tap("Return", 2)
	if camera, _ := relations.ActiveCamera(p.game.World()); components.Get(p.game.World(), camera, components.Tracking) == nil || len(p.pressed) != 1 {
		t.Errorf("Return pressed %v, and the camera may be free still", p.pressed)
	}
}

func TestAFirstTapOnThePictureOnlyTakesTheCamera(t *testing.T) {
	p := newPhone(t, sim.Options{})
	p.tapAt(mgl64.Vec2{400, 150}, 4)
	if !slices.Equal(p.pressed, []input.Action{input.CaptureCursor}) || !components.Cursor.Of(p.game.World()).Captured {
		t.Errorf("pressed %v", p.pressed)
	}
}

func TestRestartingByTouchAsksFirst(t *testing.T) {
	p := newPhone(t, sim.Options{})
	world := p.game.World()
	p.tap("Pause", 2)
	for _, item := range []string{"Restart the scene", "Cancel", "Restart the scene", "Restart"} {
		if p.game.World() != world || !components.Menu.Of(world).IsOpen() {
			t.Fatalf("the menu had gone before %s", item)
		}
		p.play(40) // or it would be the second tap of a double one
		p.choose(item)
	}
	if p.game.World() == world {
		t.Error("the scene did not restart")
	}
}
