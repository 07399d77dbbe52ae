package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

const floor = "[[box]]\nsize = [20, 1, 20]\n"

func load(t *testing.T, text string, options LoadOptions) (*Scene, error) {
	path := filepath.Join(t.TempDir(), "lével one.TOML")
	mesh := "v -4 0 -4\nv -4 0 4\nv 4 0 4\nv 4 0 -4\nf 1 2 3 4\n"
	for name, content := range map[string]string{path: text, filepath.Join(filepath.Dir(path), "deck.obj"): mesh} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(path, options)
}

func TestABrokenLevelNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		floor + "colour = 'red'":                         `:3: box[0]: unknown key "colour"; did you mean "color"?`,
		floor + floor + "color = 'gras'":                 `:5: box[1].color: unknown colour "gras"; did you mean "grass"?`,
		floor + "at = [1, 2]":                            ":3: box[0].at must be a list of 3 numbers",
		floor + "at = [1, 2, nan]":                       ":3: box[0].at[2] must be a finite number",
		floor + "[[dummy]]\nheight = 0":                  ":4: dummy[0].height: must be from 0.1 to 200",
		floor + "camera = 'hide'":                        ":3: box[0].camera: unknown camera marking",
		floor + "repeat = { count = 1000000000 }":        ":3: box[0].repeat: count must be",
		floor + "\n[[crate]]\nmass = 0":                  ":5: crate[0].mass: must be given, and above 0",
		floor + "[[mesh]]\nfile = 'gone.obj'":            ":4: mesh[0].file: ",
		"box = [\n{size = [1,1,1]},\n{at = [0,0,0]},\n]": ":3: box[1].size: must be given",
		"\ntitle = 'open":                                ":2: not valid TOML",
		"title = 'a'\ntitle = 'b'":                       ":2: not valid TOML",
		"version = 2\nnovelty = 1":                       ":1: this build reads version = 1",
		"":                                               "nothing to stand on",
	} {
		if _, err := load(t, text, LoadOptions{}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "lével one.TOML") {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestScaleMultipliesPrimitivesAndMeshesAlike(t *testing.T) {
	scene, err := load(t, "\uFEFFspawn = [1, 1, 0]\r\n"+floor+"[[mesh]]\nfile = 'deck.obj'\nat = [20, 5, 0]\nscale = 2", LoadOptions{Scale: 0.5})
	if err != nil {
		t.Fatal(err)
	}
	if scene.Start != (mgl64.Vec3{0.5, 0.5, 0}) || scene.about.High != (mgl64.Vec3{14, 2.5, 5}) {
		t.Errorf("starts at %v and reaches %v", scene.Start, scene.about.High)
	}
}

func TestWithoutASpawnThePlayerStartsInsideRatherThanOnTheRoof(t *testing.T) {
	room := floor + "[[box]]\nat = [0, 4, 0]\nsize = [22, 1, 22]\n" +
		"[[box]]\nat = [-10, 0, 0]\nsize = [1, 4, 20]\nrepeat = { count = 2, step = [20, 0, 0] }\n" +
		"[[box]]\nat = [0, 0, -10]\nsize = [20, 4, 1]\nrepeat = { count = 2, step = [0, 0, 20] }\n"
	if scene, err := load(t, room, LoadOptions{}); err != nil || mgl64.Abs(scene.Start[1]-1) > 1e-6 {
		t.Errorf("got %+v, %v", scene.Start, err)
	}
}

func TestAMissingSceneListsTheOthers(t *testing.T) {
	if _, err := Builtin("moon"); err == nil || !strings.Contains(err.Error(), `"moon"; it has: world, arena`) {
		t.Errorf("got %v", err)
	}
}

func FuzzLevel(f *testing.F) {
	f.Add("spawn = [0,1,0]\n" + floor + "move = { by = [1,2,3] }\nrepeat = { count = 2 }\n[[stairs]]\nsize = [1,1,1]\n[[tree]]\n[[door]]\n[[zone]]\nsize=[1,1,1]")
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "file") { // it would read the machine's own
			return
		}
		scene, err := compile("fuzzed", "fuzzed", []byte(text), LoadOptions{Scale: 1, Spawn: &mgl64.Vec3{}})
		if err != nil && !strings.HasPrefix(err.Error(), "fuzzed") || err == nil && !(scene.about.High.Sub(scene.about.Low).Len() < 1e12) {
			t.Errorf("got %v", err)
		}
	})
}
