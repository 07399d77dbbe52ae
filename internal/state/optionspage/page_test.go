package optionspage_test

import (
	"bytes"
	"image"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/internal/files/options"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/internal/state/optionspage"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func onOpenGround(t *testing.T, o sim.Options) *simtest.Driver {
	const level = "spawn = [0, 0, 0]\nbox = [{ at = [0, -1, 0], size = [99, 1, 99] }]"
	o.Scenes, o.Scene = fstest.MapFS{"ground.toml": {Data: []byte(level)}}, "ground"
	return simtest.New(t, o)
}

func tapEach(d *simtest.Driver, buttons string) {
	for button := range strings.FieldsSeq(buttons) {
		d.Playf("down %s; tick; up %[1]s; tick", button)
	}
}

func viewNow(d *simtest.Driver) qcam.View {
	view, _ := d.View()
	return view
}

func TestSettingsAndRecentreWorkUnderEveryProfile(t *testing.T) {
	for _, name := range assets.ProfileNames() {
		d := onOpenGround(t, sim.Options{Profile: name, RecentreKey: true})
		d.Play("wait 1")
		before := viewNow(d)
		if name == "top_down" || name == "side_on" {
			continue
		}
		d.Play("set extra_fov 10; set distance_scale 1.5; wait 3")
		if view := viewNow(d); math.Abs(view.FOV-before.FOV-10) > 0.01 || math.Abs(view.ArmLength()-1.5*before.ArmLength()) > 0.1 {
			t.Errorf("%s: %g° and %g m became %g° and %g m", name, before.FOV, before.ArmLength(), view.FOV, view.ArmLength())
		}
		d.Play("down a; wait 0.6; up a; wait 0.3; down z; wait 1")
		if _, orbit := components.First(d.World(), components.Orbit); name != "first_person" && math.Abs(orbit.State.Yaw-90) > 1 {
			t.Errorf("%s: Z turned the view to %g°", name, orbit.State.Yaw)
		}
	}
}

func TestRecentreActsOnlyWhereAskedAndOnAFreeKey(t *testing.T) {
	for _, c := range []struct {
		options sim.Options
		first   string
		yaw     float64
	}{{sim.Options{}, "", 0}, {sim.Options{DemoKeys: true}, "", 90}, {sim.Options{DemoKeys: true}, "bind jump z", 0}} {
		var log strings.Builder
		c.options.Log = &log
		d := onOpenGround(t, c.options)
		d.Play(c.first + "; down a; wait 0.6; up a; down z; wait 1")
		if yaw := viewNow(d).Angles().Yaw; math.Abs(yaw-c.yaw) > 1 || strings.Contains(log.String(), "recentre") {
			t.Errorf("%+v: the yaw is %g, and the log %q", c, yaw, &log)
		}
	}
}

func TestTheOptionsPageByKeysAndPad(t *testing.T) {
	for _, buttons := range []string{"p down down enter left down right right up up up up enter", "p pad_down pad_down pad_a pad_left pad_down pad_right pad_right pad_up pad_up pad_up pad_up pad_a"} {
		d := onOpenGround(t, sim.Options{})
		if err := pause.Install(d.Game); err != nil {
			t.Fatal(err)
		}
		tapEach(d, buttons)
		d.Play("wait 0.3")
		p := components.Preferences.Of(d.World())
		if options.All[0].Text(p) != "0.95" || viewNow(d).FOV != 62 || !p.IgnoreFlicks || !components.Frame.Of(d.World()).Paused {
			t.Errorf("%s: the view is %g° wide, and the settings %+v", buttons, viewNow(d).FOV, p)
		}
		if tapEach(d, "escape"); components.Menu.Of(d.World()).Title != "Paused" {
			t.Errorf("it went back to %+v", components.Menu.Of(d.World()))
		}
	}
}

func TestEveryRowTakesThePointerAtEverySize(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {640, 360}, {1280, 720}, {1920, 1080}} {
		d, layout := onOpenGround(t, sim.Options{}), optionspage.LayOut(size.X, size.Y)
		d.Playf("size %d %d; tick", size.X, size.Y)
		systems.OpenOptions(d.World())
		for row, setting := range options.All {
			p, track := components.Preferences.Of(d.World()), layout.Track(row)
			want := setting.Slider.High
			if setting.IsSwitch() {
				want = 1 - setting.Get(p)
			}
			d.Playf("pointer %d %d; down mouse_left; tick; pointer 5000 1; tick; up mouse_left; tick", track.Min.X, track.Min.Y+5)
			if box := layout.Row(row); setting.Get(p) != want || !box.In(image.Rectangle{Max: size}) || box.Dy() < 30 || track.Dx() < 90 {
				t.Errorf("%v: %s at %v is %g, want %g", size, setting.Key, box, setting.Get(p), want)
			}
		}
		back := layout.Row(optionspage.BackRow)
		if d.Playf("pointer %d %d; down mouse_left; tick", back.Min.X, back.Max.Y-1); components.Menu.Of(d.World()).IsOpen() || back.Max.Y > size.Y {
			t.Errorf("%v: Back, at %v, did not close the page", size, back)
		}
	}
}

func TestARecordingThatUsesThePageReplaysExactly(t *testing.T) {
	var text bytes.Buffer
	live, replay, recorder := onOpenGround(t, sim.Options{}), onOpenGround(t, sim.Options{}), script.NewRecorder(&text, "")
	systems.OpenOptions(live.World())
	systems.OpenOptions(replay.World())
	live.AfterTick = func() { _ = recorder.Tick(1.0/60, components.Frame.Of(live.World()).Input) }
	live.Play("set vertical_sensitivity 0.3; down left; wait 0.7; up left")
	tapEach(live, "down down left left left escape")
	live.Play("mouse 40 40; wait 0.2")
	replay.Play(text.String())
	if p := components.Preferences.Of(replay.World()); viewNow(replay) != viewNow(live) || *p != *components.Preferences.Of(live.World()) || p.AutoTurnCut < 0.3 {
		t.Errorf("the replay of\n%s\nhas the settings %+v", &text, p)
	}
}

func TestCodeChangesSettings(t *testing.T) {
	var log strings.Builder
	d := onOpenGround(t, sim.Options{Log: &log})
	components.Preferences.Of(d.World()).ExtraFOV = 5
	d.Play("set extra_fov 9; set invert_y on; tick")
	components.Preferences.Of(d.World()).ExtraDistance = math.NaN()
	d.Play("tick")
	if err := d.SwitchScene("ground"); err != nil {
		t.Fatal(err)
	}
	d.Play("set shake_scale 0; tick")
	if p := components.Frame.Of(d.World()).Input.Preferences(); viewNow(d).FOV != 65 || !p.InvertY || p.ShakeScale != 0 || p.ExtraDistance != 0 {
		t.Errorf("the settings are %+v", p)
	}
	if !strings.Contains(log.String(), "distance_scale must be from 0.1 to 10, not NaN") {
		t.Errorf("the log is %q", &log)
	}
}
