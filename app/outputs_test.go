package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quell-go/quell/sim"
)

func TestNoOutputReplacesAFileOfTheRun(t *testing.T) {
	t.Chdir(t.TempDir())
	files := map[string]string{
		"level.toml": "profile = 'own.toml'\n[[mesh]]\nfile = 'm.obj'\n[[zone]]\nsize = [1, 1, 1]\nprofile = 'zone.toml'",
		"m.obj":      "mtllib m.mtl\nv 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3",
		"m.mtl":      "", "own.toml": "", "zone.toml": "", "flag.toml": "", "walk.txt": "", "keys.toml": "",
	}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	game, err := sim.New(sim.Options{Level: "level.toml", Profile: "flag.toml"})
	if err == nil {
		err = game.SwitchScene("arena")
	}
	if err != nil {
		t.Fatal(err)
	}
	for name := range files {
		path, _ := filepath.Abs(name)
		for _, options := range []Options{{Record: path}, {Trace: path}, {Screenshot: path}} {
			options.Script, options.Settings = "walk.txt", "keys.toml"
			if err := checkOutputs(game, options); err == nil || !strings.Contains(err.Error(), "same file as "+name) {
				t.Errorf("%+v: got %v", options, err)
			}
		}
	}
	if checkOutputs(game, Options{Record: "out", Screenshot: "./out"}) == nil {
		t.Error("two outputs share a file")
	}
	// A folder of this name stops a file called "-" for root too, as a read-only folder does not.
	if err := os.Mkdir("-", 0o700); err != nil {
		t.Fatal(err)
	}
	if err := checkOutputs(game, Options{Script: "-", Trace: "-", Record: "out", Screenshot: "shot.png"}); err != nil {
		t.Error(err)
	}
}
