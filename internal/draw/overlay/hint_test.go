package overlay

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/device/touch"
)

func onPhone(t *testing.T) *Overlay {
	o, err := New()
	if err != nil {
		t.Fatal(err)
	}
	o.world, o.Touch, o.screen = donburi.NewWorld(), &touch.Controls{InUse: true}, ebiten.NewImage(720, 1280)
	o.width, o.height, o.scale = 360, 640, 2
	return o
}

func TestHintsStayInTheViewAndCoverNothing(t *testing.T) {
	for _, at := range []mgl64.Vec2{{180, 300}, {-50, -50}, {900, 900}} {
		o := onPhone(t)
		s := hud.Screen{Painter: painter{o}}
		s.Panel(mgl64.Vec2{100, 270}, mgl64.Vec2{100, 40}, 4, ink)
		for range 4 {
			s.Hint(at, hud.Line{Text: "Bring every gem"})
		}
		if len(o.covered) != 5 {
			t.Fatalf("%d panels were drawn, want 5", len(o.covered))
		}
		for i, box := range o.covered {
			for _, other := range o.covered[:i] {
				if box.Overlaps(other) || !box.In(image.Rect(0, 0, 720, 1280)) {
					t.Errorf("at %v, %v lies outside the view or on %v", at, box, other)
				}
			}
		}
	}
}

func TestATouchLabelFitsTheMomentAndItsButton(t *testing.T) {
	o, words := onPhone(t), ""
	o.HUD.Does = func(donburi.World, int, input.Action) string { return words }
	s := hud.Screen{Painter: painter{o}, Touch: true}
	for _, c := range [][2]string{{"", "Tap Jump"}, {"climb down", "Tap Climb down"}} {
		words = c[0]
		if got := s.Prompt(input.Jump, "jump"); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
		if label, lettering := o.fitLabel(o.touchLabel(input.Jump), 50); label == "" || o.measure(label, lettering) > 50 {
			t.Errorf("%q does not fit its button", label)
		}
	}
	o.Touch.InUse, s.Touch = false, false
	if got := s.Prompt(input.Jump, "jump"); got != "Space: jump" {
		t.Errorf("with keys, got %q", got)
	}
}
