package settings

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

const mine = "\uFEFFmouse_sensitivity = 2\r\ninvert_y = true\r\nshake_scale = 0\r\n[bindings]\r\nforward = 'Up'\r\njump = ['c', 'j']\r\naim = []"

func TestBindingsReplaceTheirOwnDeviceAndTakeTheirButtons(t *testing.T) {
	p, err := Parse("s.toml", []byte(mine))
	if err != nil {
		t.Fatal(err)
	}
	for action, want := range map[input.Action]string{input.Forward: "[up]", input.Jump: "[pad_a c j]", input.NextProfile: "[pad_y]", input.Aim: "[]"} {
		if got := fmt.Sprintf("%v", p.Bound(action).List()); got != want {
			t.Errorf("%s is bound to %s, want %s", input.ActionNames()[action], got, want)
		}
	}
	if p, err := Parse("template", []byte(Template())); err != nil || p.Preferences != input.DefaultPreferences() {
		t.Errorf("the template is not the defaults: %v", err)
	}
}

func TestSettingsActAndARecordingCarriesThem(t *testing.T) {
	custom, _ := Parse("s.toml", []byte(mine))
	live, replay := simtest.New(t, sim.Options{Profile: "guarded"}), simtest.New(t, sim.Options{Profile: "guarded"})
	var text bytes.Buffer
	recorder, in := script.NewRecorder(&text, ""), input.State{Focused: true, Width: 800, Height: 600, CustomPreferences: &custom.Preferences}
	in.Held.Set(input.MouseLeft, true)
	in.Held.Set(input.ArrowUp, true)
	for _, game := range []script.Game{live.Game, replay.Game} {
		game.TeleportIn(0, [3]float64{0, 8, 5}) // the landing would shake
	}
	for range 60 {
		live.Tick(1.0/60, in)
		_ = recorder.Tick(1.0/60, in)
		in.Mouse = [2]float64{1, 1}
	}
	replay.Play(text.String())
	got, _ := live.View()
	again, _ := replay.View()
	if angles := fmt.Sprintf("%.4f", got.Angles()); angles != "{-17.7000 2.7000}" || got.Pivot[2] > 2 || again != got {
		t.Errorf("looking %s from %v, and in the replay %+v", angles, got.Pivot, again)
	}
}

func TestARecordingCarriesTheDeadZoneAndLookSpeed(t *testing.T) {
	custom, err := Parse("s.toml", []byte("stick_dead_zone = 0.25\nlook_follows_zoom = true"))
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	_ = script.NewRecorder(&text, "").Tick(1.0/60, input.State{CustomPreferences: &custom.Preferences})
	if !strings.Contains(text.String(), "set stick_dead_zone 0.25\nset look_follows_zoom on\n") {
		t.Errorf("the recording is %q", text.String())
	}
}

func TestBrokenSettingsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nshake_scale = -1":          "s.toml:2: shake_scale must be from 0 to 100",
		"[bindings]\njump = ['spac']": `s.toml:2: bindings.jump: unknown button "spac"; did you mean "space"?`,
		"stick_dead_zone = 1":         "s.toml:1: stick_dead_zone must be from 0 to 0.99",
		"bindings = 3":                "s.toml:1: bindings must be a table",
	} {
		if _, err := Parse("s.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(mine)
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse("fuzzed", []byte(text)); err != nil && !strings.HasPrefix(err.Error(), "fuzzed") || err == nil && !(p.ShakeScale >= 0) {
			t.Errorf("got %v, %v", p, err)
		}
	})
}

var whistle = input.NewAction("whistle", "whistle", input.Key('g'))

func TestAnUnknownActionIsAWarningAndTheRestIsKept(t *testing.T) {
	read, err := Parse("s.toml", []byte("invert_y = true\n[bindings]\njmup = 'j'\nwhistle = ['k']"))
	if err != nil {
		t.Fatal(err)
	}
	if len(read.Warnings) != 1 || read.Warnings[0] != `s.toml:3: unknown action "jmup"; did you mean "jump"?` {
		t.Errorf("the warnings are %q", read.Warnings)
	}
	if bound := read.Bound(whistle); !read.InvertY || !bound.Has(input.Key('k')) || bound.Has(input.Key('g')) {
		t.Errorf("invert_y is %v, and whistle is on %v", read.InvertY, bound.List())
	}
}

func TestTheCamerasSettingsAreReadAndLimited(t *testing.T) {
	read, err := Parse("s.toml", []byte("auto_turn = 0\nextra_fov = -5\ndistance_scale = 1.5\nvertical_sensitivity = 0\nflick_switches = false"))
	want := input.DefaultPreferences()
	want.AutoTurnCut, want.ExtraFOV, want.ExtraDistance, want.ExtraVerticalLook, want.IgnoreFlicks = 1, -5, 0.5, -1, true
	if err != nil || read.Preferences != want {
		t.Errorf("read %+v: %v", read, err)
	}
	for _, line := range []string{"auto_turn = 1.1", "auto_turn = nan", "extra_fov = 61", "distance_scale = 0", "vertical_sensitivity = -1"} {
		key, _, _ := strings.Cut(line, " ")
		if _, err := Parse("s.toml", []byte("\n"+line)); err == nil || !strings.HasPrefix(err.Error(), "s.toml:2: "+key) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}
