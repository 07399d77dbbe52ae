package profile

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

func inFolderWith(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if os.MkdirAll(filepath.Dir(name), 0o755) != nil || os.WriteFile(name, []byte(text), 0o644) != nil {
			t.Fatal("cannot write", name)
		}
	}
}

var chainOfBases = map[string]string{
	"top.toml":        "base = 'sub\\middle.toml' # kept\n[slim]\nenabled = false\n",
	"sub/middle.toml": "base = 'low.toml'\n[arm]\nlength = 3\n[sway]\n",
	"sub/low.toml":    "base = 'agile'\n[arm]\nlength = 5\nclearance = 0.1\n",
}

func TestAProfileHasWhatItsBasesSet(t *testing.T) {
	inFolderWith(t, chainOfBases)
	want, _ := Builtin("agile")
	want.Arm.Length, want.Arm.Clearance, want.Sway.Enabled, want.Slim.Enabled = 3, 0.1, true, false
	packed := fstest.MapFS{}
	for name, text := range chainOfBases {
		packed["in/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	onDisk, err := Read("top.toml")
	if err != nil || !slices.Equal(onDisk.Settings(), want.Settings()) || len(onDisk.BaseFiles) != 2 {
		t.Errorf("from disk: %v, %+v", err, onDisk)
	}
	if p, err := ReadIn(packed, "in/top.toml"); err != nil || !slices.Equal(p.Settings(), want.Settings()) || p.BaseFiles != nil {
		t.Errorf("from packed files: %v, %+v", err, p)
	}
}

func TestABadBaseNamesItsLine(t *testing.T) {
	inFolderWith(t, map[string]string{
		"self.toml": "\nbase = './self.toml'", "a.toml": "base = 'b.toml'", "b.toml": "\n\nbase = 'a.toml'",
		"slip.toml": "base = 'agil'", "gone.toml": "base = 'no.toml'", "number.toml": "base = 3",
		"on.toml": "base = 'broken.toml'", "broken.toml": "[arm]\nlength = -1", "low.toml": "[arm]\nbase = 'agile'",
	})
	for file, want := range map[string]string{
		"self.toml":   "self.toml:2: base: the bases form a loop: self.toml > self.toml",
		"a.toml":      "b.toml:3: base: the bases form a loop: a.toml > b.toml > a.toml",
		"slip.toml":   `slip.toml:1: base: unknown profile "agil"; did you mean "agile"?`,
		"gone.toml":   "gone.toml:1: base: no.toml",
		"number.toml": "number.toml:1: base must be",
		"on.toml":     "on.toml:1: base: broken.toml:2: arm.length must be",
		"low.toml":    `low.toml:2: arm: unknown key "base"`,
	} {
		if _, err := Read(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", file, err, want)
		}
	}
	if _, err := Read("on.toml"); !slices.Contains(textfile.Sources(err), "broken.toml") {
		t.Error("the broken base would not be watched")
	}
	if _, err := Parse("bytes", []byte("base = 'self.toml'")); err == nil || !strings.Contains(err.Error(), "loaded from a file") {
		t.Errorf("text that is in no file read one: %v", err)
	}
}

func TestSavingAddsOnlyWhatDiffersFromTheBase(t *testing.T) {
	inFolderWith(t, chainOfBases)
	p, err := Read("top.toml")
	if err != nil {
		t.Fatal(err)
	}
	p.Arm.Length = 6 // the default, which a base has changed
	for _, path := range []string{"top.toml", "sub/elsewhere.toml"} {
		if err := p.Save(path); err != nil {
			t.Fatal(err)
		}
		if saved, err := Read(path); err != nil || !slices.Equal(saved.Settings(), p.Settings()) {
			t.Errorf("%s does not read back: %v", path, err)
		}
	}
	if text, _ := os.ReadFile("top.toml"); string(text) != chainOfBases["top.toml"]+"\n[arm]\nlength = 6\n" {
		t.Errorf("saved as:\n%s", text)
	}
}

func TestAUsersPartCalledBaseWins(t *testing.T) {
	var part qcam.Part[qcam.SwayConfig, int]
	part.Config = qcam.NewCamera().Sway.Config
	own := fields.Field{Key: "base", Value: reflect.ValueOf(&part).Elem()}
	p, err := Parse("p.toml", []byte("quell_base = 'agile'\n[base]\nmove = 0.5"), own)
	if err != nil {
		t.Fatal(err)
	}
	if p.CopyPart("base", own.Value); part.Config.Move != 0.5 || !p.Detour.Enabled {
		t.Errorf("move %g, detour %v", part.Config.Move, p.Detour.Enabled)
	}
}
