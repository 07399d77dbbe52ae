package profile_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
)

type liftPart = qcam.Part[liftConfig, int]

func TestNewGuardedCameraIsTheGuardedFile(t *testing.T) {
	loaded, err := profile.Load("guarded")
	if err != nil || !reflect.DeepEqual(loaded, qcam.NewGuardedCamera()) {
		t.Errorf("%v\nthe file: %+v\nthe function: %+v", err, loaded, qcam.NewGuardedCamera())
	}
}

func TestAFileAndItsBytesGiveTheSameCamera(t *testing.T) {
	data := []byte("\ufeff[arm]\r\nlength = 3\r\n[damping]\r\n[shake]\r\nenabled = false\r\n")
	path := filepath.Join(t.TempDir(), "close.toml")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	want := qcam.NewCamera()
	want.Profile, want.Arm.Length, want.Damping.Enabled = "close.toml", 3, true
	if loaded, err := profile.Load(path); err != nil || !reflect.DeepEqual(loaded, want) {
		t.Errorf("Load: %v, %+v", err, loaded)
	}
	if parsed, err := profile.Parse("close.toml", data); err != nil || !reflect.DeepEqual(parsed, want) {
		t.Errorf("Parse: %v, %+v", err, parsed)
	}
}

func TestOwnSetsWhatTheFileNamesAndKeepsTheRest(t *testing.T) {
	for text, want := range map[string]liftPart{
		"":                                    {Config: liftConfig{1}, State: 7},
		"[lift]":                              {Enabled: true, Config: liftConfig{1}, State: 7},
		"[lift]\nheight = 3":                  {Enabled: true, Config: liftConfig{3}, State: 7},
		"[lift]\nheight = 3\nenabled = false": {Config: liftConfig{3}, State: 7},
	} {
		part := liftPart{Config: liftConfig{1}, State: 7}
		if _, err := profile.Parse("p.toml", []byte(text), profile.Own("lift", &part)); err != nil || part != want {
			t.Errorf("%q: %+v, %v", text, part, err)
		}
	}
}

type stepsConfig struct{ Steps []float64 }

func (stepsConfig) Validate() qcam.Issues { return nil }

func TestAnErrorNamesItsLineAndLeavesOwnPartsAlone(t *testing.T) {
	for text, want := range map[string]string{
		"[lift]\nheight = -1":                    "p.toml:4: lift.height must be 0 or more",
		"[lift]\nheight = nan":                   "p.toml:4",
		"[lift]\nheigt = 2":                      "p.toml:4",
		"[lift]\nheight = 2\n[arm]\nlength = -1": "p.toml:6: arm.length",
		"[lift]\nheight = 2\n[tilt]":             "p.toml:5",
		"[arm":                                   "p.toml:3",
	} {
		lift, stairs := liftPart{}, qcam.Part[stepsConfig, int]{Config: stepsConfig{[]float64{1, 2}}}
		_, err := profile.Parse("p.toml", []byte("[stairs]\nsteps = [8, 9]\n"+text), profile.Own("lift", &lift), profile.Own("stairs", &stairs))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, without %q", text, err, want)
		}
		if lift != (liftPart{}) || !slices.Equal(stairs.Config.Steps, []float64{1, 2}) {
			t.Errorf("%q changed the parts: %+v, %+v", text, lift, stairs)
		}
	}
}

func TestAWrongNameOrSectionIsAnError(t *testing.T) {
	var part liftPart
	for _, c := range []struct {
		name, want string
		own        []profile.Section
	}{
		{"gaurded", "guarded", nil},
		{"missing.toml", "missing.toml", nil},
		{"guarded", `"arm"`, []profile.Section{profile.Own("arm", &part)}},
		{"guarded", `"version"`, []profile.Section{profile.Own("version", &part)}},
		{"guarded", `"my.lift"`, []profile.Section{profile.Own("my.lift", &part)}},
		{"guarded", `"lift"`, []profile.Section{profile.Own("lift", &part), profile.Own("lift", &part)}},
		{"guarded", "no part", []profile.Section{profile.Own("lift", (*liftPart)(nil))}},
		{"guarded", "no part", []profile.Section{{}}},
	} {
		if _, err := profile.Load(c.name, c.own...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v, without %s", c.name, err, c.want)
		}
	}
}

func TestTheCameraAndItsProfilesBuildNoEngine(t *testing.T) {
	built := func(packages ...string) string {
		out, err := exec.Command("go", append([]string{"list", "-deps"}, packages...)...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return string(out)
	}
	camera, game := built(".", "../qcam", "../qcam/collide"), built("../app")
	for _, engine := range []string{"hajimehoshi/ebiten", "yohamta/donburi", "jakecoffman/cp"} {
		if strings.Contains(camera, engine) || !strings.Contains(game, engine) {
			t.Errorf("the game should build %s, and the camera should not", engine)
		}
	}
}
