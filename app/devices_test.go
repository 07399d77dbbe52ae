package app

import (
	"maps"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/input"
)

func TestTheFirstSampleAndAChangeOfWindowMoveNothing(t *testing.T) {
	var d devices
	var total mgl64.Vec2
	feed := func(positions ...mgl64.Vec2) {
		for _, position := range positions {
			total = total.Add(d.pointer.moveTo(position))
		}
	}
	feed(mgl64.Vec2{900, 700}, mgl64.Vec2{900, 700}, mgl64.Vec2{903, 700})
	d.resize(1920, 1080, 1)
	feed(mgl64.Vec2{903, 700}, mgl64.Vec2{1350, 1050}, mgl64.Vec2{1350, 1054})
	if total != (mgl64.Vec2{3, 4}) {
		t.Errorf("moved %v, want only the 3 and 4 pixels of the hand", total)
	}
}

func TestEveryButtonHasADevice(t *testing.T) {
	if got, want := len(keys)+len(mouseButtons)+len(padButtons), len(input.ButtonNames()); got != want {
		t.Errorf("%d of %d buttons are read", got, want)
	}
}

func TestResolutionFollowsSlowFramesButNotOneHitch(t *testing.T) {
	var p pace
	p.observe(2)
	for range 100 {
		p.observe(1.0 / 60)
		if p.resolution() != 1 {
			t.Fatal("one hitch lowered the resolution")
		}
	}
	for range 1000 {
		p.observe(0.06 * p.resolution() * p.resolution())
	}
	if p.resolution() != 0.64 {
		t.Errorf("settled at %v, want the largest that is quick enough", p.resolution())
	}
}

func TestKeysAreLabelledByTheirLayout(t *testing.T) {
	layout := map[ebiten.Key]string{ebiten.KeyW: "z", ebiten.KeyA: "q", ebiten.KeyS: "ы", ebiten.KeyD: "ก", ebiten.KeySpace: "x"}
	got := keyLabels(func(key ebiten.Key) string { return layout[key] })
	if want := (map[input.Button]string{input.Key('w'): "Z", input.Key('a'): "Q", input.Key('s'): "Ы"}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUnknownPadIsNamedWhenConnectedAndWhenPressed(t *testing.T) {
	var pad unknownPad
	for i, step := range []struct {
		found, pressed bool
		frames         int
		named          bool
	}{{false, false, 1, false}, {true, false, 600, true}, {true, false, 1200, false}, {true, true, 1, true}, {false, false, 1, false}} {
		for range step.frames {
			pad.update(step.found, "Odd stick", step.pressed, 1.0/60)
		}
		if strings.Contains(pad.text(), "Odd stick") != step.named {
			t.Errorf("step %d: %q", i, pad.text())
		}
	}
}
