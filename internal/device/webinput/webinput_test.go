package webinput

import (
	"math"
	"testing"
)

func TestTheBrowserKeepsItsOwnKeys(t *testing.T) {
	for key, want := range map[Key]Owner{
		{Code: "F5"}: Both, {Code: "F6"}: Both, {Code: "F12"}: Both, {Code: "BrowserBack"}: Both, {Code: "AltLeft", Chord: true}: Both,
		{Code: "KeyR", Chord: true}: Browser, {Code: "Equal", Chord: true}: Browser, {Code: "ArrowLeft", Chord: true}: Browser,
		{Code: "KeyF", Chord: true}: Browser, {Code: "Tab", Chord: true}: Browser, {Code: "Tab", Shift: true}: Browser,
		{Code: "KeyW", Shift: true}: Game, {Code: "Space"}: Game, {Code: "ArrowLeft"}: Game, {Code: "Tab"}: Game, {Code: "F1"}: Game, {Code: "F11"}: Game,
	} {
		if got := key.Owner(true, false); got != want {
			t.Errorf("%+v goes to %d, want %d", key, got, want)
		}
	}
	if (Key{Code: "Tab", Shift: true}).Owner(true, true) != Game {
		t.Error("Tab leaves the game while the player runs")
	}
	if (Key{Code: "Tab"}).Owner(false, false) != Both {
		t.Error("a release build holds on to Tab")
	}
}

func TestANotchIsOneOnEverySystem(t *testing.T) {
	for _, c := range []struct {
		name      string
		delta     float64
		mode      int
		gap, want float64
	}{
		{"Linux", 120, inPixels, 0.2, 1}, {"Windows, spun", -100, inPixels, 0.02, -1}, {"two in one event", 240, inPixels, 0.1, 2},
		{"a scaled display", 66.67, inPixels, 0.1, 1}, {"Mac", 4, inPixels, 0.1, 1}, {"Mac, spun", -3 * macNotch, inPixels, 0.02, -1},
		{"Firefox", 3, inLines, 0.1, 1}, {"Firefox on a Mac", -1, inLines, 0.1, -1}, {"by pages", 1, inPages, 0.1, 1}, {"sideways", 0, inPixels, 0.1, 0},
	} {
		var wheel Wheel
		for i := range 5 {
			if got := wheel.Notches(c.delta, c.mode, float64(i)*c.gap); got != c.want {
				t.Errorf("%s: event %d is %v notches", c.name, i, got)
			}
		}
	}
}

func TestATrackpadsStreamCountsByItsLength(t *testing.T) {
	var wheel Wheel
	total := 0.0
	for i, delta := range []float64{1, 2, 4, 8, 30, 45, 18, 8, 4} {
		total += wheel.Notches(delta, inPixels, float64(i)/10) // as a slow page gets them
	}
	if math.Abs(total-1) > 1e-9 {
		t.Errorf("120 pixels are %v notches", total)
	}
}
