//go:build !release

package overlay

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/internal/demo/score"
	"github.com/quell-go/quell/internal/device/touch"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// watched is the demo, with an overlay that sees every tick.
type watched struct {
	*simtest.Driver
	*Overlay
}

func watch(t *testing.T, options sim.Options) watched {
	o, err := New()
	if err != nil {
		t.Fatal(err)
	}
	options.DemoKeys, o.HUD = true, score.HUD
	g := watched{simtest.New(t, options), o}
	g.AfterTick = func() { o.Observe(g.World()) }
	g.Play("tick; down mouse_left; tick; up mouse_left; tick")
	return g
}

func (g watched) tap(keys string) {
	for key := range strings.FieldsSeq(keys) {
		g.Playf("down %s; tick; up %s; tick", key, key)
	}
}

// clash draws a frame, and describes a panel that leaves the screen or lies on another.
func (g watched) clash(screen *ebiten.Image) string {
	var views []qcam.View
	for seat := range components.Views(g.World()) {
		view, _ := g.ViewIn(seat)
		views = append(views, view)
	}
	if g.onTouchScreen() {
		g.Touch.Lay(float64(screen.Bounds().Dx()), float64(screen.Bounds().Dy()), TouchActions(g.World()))
	}
	g.Draw(screen, g.World(), views)
	for i, box := range g.covered {
		isDetail := box.Dy() <= helpRowHeight || box.Dx() <= helpRowHeight || box.Dx() == box.Dy() || box.Dx() == plotWidth // a key, a slider, a knob or a chart, on a panel of its own
		lies := func(earlier image.Rectangle) bool { return box.Overlaps(earlier) && box != earlier }
		isOnItsPanel := isDetail && slices.ContainsFunc(g.covered[:i], box.In)
		if other := slices.IndexFunc(g.covered[:i], lies); other >= 0 && !isOnItsPanel {
			return fmt.Sprint(box, " lies on ", g.covered[other])
		}
		if !box.In(screen.Bounds()) {
			return fmt.Sprint(box, " leaves the screen")
		}
	}
	return ""
}

func TestNoPanelCoversAnother(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {640, 360}, {960, 540}, {1920, 1080}} {
		screen := ebiten.NewImage(size.X, size.Y)
		for _, options := range []sim.Options{{Scene: "camera_test"}, {Scene: "camera_test", Players: 2}, {Scene: "world"}, {Scene: "versus"}} {
			g := watch(t, options)
			g.Playf("size %d %d; tick", size.X, size.Y)
			for _, keys := range []string{"", "f", "c", "h", "f1", "f1 tab", "tab backspace"} {
				g.tap(keys)
				for _, inUse := range []bool{false, true} {
					g.Touch = &touch.Controls{InUse: inUse}
					if clash := g.clash(screen); clash != "" {
						t.Errorf("%s for %d at %v, after %q, touch %v: %s", options.Scene, options.Players, size, keys, inUse, clash)
					}
				}
			}
		}
	}
}

func TestEveryStationSaysWhatToDoAndWatchInASmallWindow(t *testing.T) {
	g := watch(t, sim.Options{Scene: "camera_test"})
	g.Shoot = noPicture
	var stations []donburi.Entity
	components.Each(g.World(), components.Label, func(entity donburi.Entity, _ *components.LabelData) { stations = append(stations, entity) })
	for _, size := range []image.Point{{360, 640}, {640, 360}} {
		screen := ebiten.NewImage(size.X, size.Y)
		for _, station := range stations {
			at, label := g.position(station, 0), components.Get(g.World(), station, components.Label)
			g.Playf("size %d %d; teleport %v %v %v; tick; tick", size.X, size.Y, at[0], at[1], at[2])
			_, watchFor, _ := strings.Cut(label.Text, "\n")
			for _, inUse := range []bool{false, true} {
				g.Touch, g.letterings = &touch.Controls{InUse: inUse, Looked: true}, nil
				clash, end := g.clash(screen), ""
				for key, line := range g.letterings {
					if line.draws > 0 && strings.HasSuffix(watchFor, key.text) {
						end = key.text
					}
				}
				if clash != "" || end == "" {
					t.Errorf("%s at %v, touch %v: what to watch ends in %q; %s", label.Title, size, inUse, end, clash)
				}
			}
		}
	}
}

func noPicture(int, hud.Inset, float64) (*ebiten.Image, qcam.View) { return nil, qcam.View{} }

func TestThePlotSaysWhenAShotHasNoArm(t *testing.T) {
	g, screen := watch(t, sim.Options{Scene: "camera_test", Profile: "agile"}), ebiten.NewImage(640, 360)
	for script, want := range map[string]string{"stop": "Arm 6.0", "play beside": "No arm"} {
		g.Playf("size 640 360; %s; wait 2", script)
		g.letterings = nil
		g.clash(screen)
		found := false
		for key := range g.letterings {
			found = found || strings.HasPrefix(key.text, want)
		}
		if !found {
			t.Errorf("after %q nothing says %q", script, want)
		}
	}
}
