package sim_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

const (
	plainLevel = "spawn = [0, 0, 0]\n[[box]]\nat = [0, -1, 0]\nsize = [40, 1, 40]\n"
	oneFace    = "v 5 0 0\nv 6 0 0\nv 5 1 0\nf 1 2 3\n"
	outerBin   = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
		"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "m.bin", "byteLength": 36}],
		"bufferViews": [{"buffer": 0, "byteLength": 36}], "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}]}`
)

// putFiles writes pairs of name and content into the current folder.
func putFiles(t *testing.T, files ...string) {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		if err := os.WriteFile(files[i], []byte(files[i+1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// settleFiles looks at the disk until every change has been read.
func (r *rig) settleFiles() (err error) {
	for range 4 {
		err = r.Reload()
	}
	return err
}

func TestAFileThatALevelNamesReloadsWhenItAppearsOrIsMended(t *testing.T) {
	const one = "\x00\x00\x80\x3f"
	zero := strings.Repeat("\x00", 4)
	for _, c := range []struct{ level, name, broken, good string }{
		{plainLevel + "[[mesh]]\nfile = 'new.obj'", "new.obj", "f 1", oneFace},
		{plainLevel + "[[mesh]]\nfile = 'm.gltf'", "m.bin", "short", strings.Repeat(zero, 3) + one + strings.Repeat(zero, 3) + one + zero},
		{"profile = 'cam.toml'\n" + plainLevel, "cam.toml", "[arm", "[arm]\nlength = 3"},
		{plainLevel + "[[zone]]\nsize = [1, 1, 1]\nprofile = 'cam.toml'", "cam.toml", "[arm", "[arm]\nlength = 3"},
	} {
		for _, steps := range [][]string{{c.good}, {c.broken, c.good}} {
			t.Chdir(t.TempDir())
			putFiles(t, "level.toml", plainLevel, "m.gltf", outerBin)
			r := start(t, sim.Options{Level: "level.toml"})
			first := r.Scene()
			putFiles(t, "level.toml", c.level)
			for _, text := range steps {
				r.expect(r.settleFiles() != nil && r.Scene() == first, c.name+" is a fault")
				putFiles(t, c.name, text)
			}
			r.must(r.settleFiles())
			r.expect(r.Scene() != first, c.name+" is loaded")
		}
	}
}

func TestAProfileReloadsWhenItsBaseChanges(t *testing.T) {
	t.Chdir(t.TempDir())
	putFiles(t, "level.toml", plainLevel, "base.toml", "[arm]\nlength = 3", "top.toml", "base = 'base.toml'")
	r := start(t, sim.Options{Level: "level.toml", Profile: "top.toml"})
	putFiles(t, "base.toml", "[arm]\nlength = 4.25")
	r.must(r.settleFiles())
	r.expect(part(r, components.Arm).Length == 4.25, "the base's new length is in force")
}

func TestAMaterialLibraryLoadsWhenItAppears(t *testing.T) {
	t.Chdir(t.TempDir())
	putFiles(t, "m.obj", "mtllib m.mtl\n"+oneFace)
	r := start(t, sim.Options{Level: "m.obj"})
	r.expect(len(r.Scene().Files) == 1 && len(r.Scene().Missing) == 1, "the library is missing")
	putFiles(t, "m.mtl", "newmtl red\nKd 1 0 0")
	r.must(r.settleFiles())
	r.expect(len(r.Scene().Files) == 2 && len(r.Scene().Missing) == 0, "the library is read")
}

func TestSavingLeavesABrokenEditedOrReadOnlyProfileAlone(t *testing.T) {
	const good = "# mine\n[arm]\nlength = 4\n"
	for _, options := range []sim.Options{{Level: "own.toml"}, {Profile: "cam.toml"}, {Level: "own.toml", Profile: "cam.toml"}} {
		for want, text := range map[string]string{"fix the error": good + "typo", "has changed": good + "# more", "read-only": good} {
			t.Chdir(t.TempDir())
			putFiles(t, "own.toml", "profile = 'cam.toml'\n"+plainLevel, "cam.toml", good)
			r := start(t, options)
			putFiles(t, "cam.toml", text)
			if text == good {
				r.must(os.Chmod("cam.toml", 0o400))
			}
			_, err := r.SaveProfile()
			kept, _ := os.ReadFile("cam.toml")
			if err == nil || !strings.Contains(err.Error(), want) || string(kept) != text {
				t.Errorf("%+v: got %v, want %q; the file holds %q", options, err, want, kept)
			}
			r.must(os.Chmod("cam.toml", 0o600))
			putFiles(t, "cam.toml", "[arm]\nlength = 2.5")
			r.must(r.settleFiles())
			for range 2 {
				path, err := r.SaveProfile()
				r.expect(err == nil && path == "cam.toml", "the mended file is saved")
			}
		}
	}
}

func TestAFileNameMayHoldEitherKindOfSpace(t *testing.T) {
	for _, onDisk := range []string{"a\u00a0b [1].obj", "a b [1].obj"} {
		t.Chdir(t.TempDir())
		putFiles(t, onDisk, oneFace, "level.toml", "[[mesh]]\nfile = 'a\u00a0b [1].obj'")
		r := start(t, sim.Options{Level: "level.toml"})
		r.expect(filepath.Base(r.Scene().Files[0]) == onDisk, onDisk+" is found")
	}
}

func TestAGameOnALoadedSceneCanSwitch(t *testing.T) {
	scene, err := scenes.Load(floorWith(t), scenes.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, sim.Options{Loaded: scene})
	for _, name := range []string{"arena", scene.Name, "arena"} {
		r.must(r.SwitchScene(name))
		r.expect(r.SceneName() == name, "the scene is "+name)
	}
	r.expect(r.SwitchScene("moon") != nil, "an unknown scene is an error")
}
