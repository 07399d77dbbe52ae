package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func gzippedSize(data []byte) int {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	must(writer.Write(data))
	must(0, writer.Close())
	return out.Len()
}

func TestThePackageHasWhatItExportsAndIsSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds for WebAssembly")
	}
	var printed strings.Builder
	must(0, run([]string{"-out", filepath.Join(t.TempDir(), "new")}, &printed))
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(strings.TrimSpace(printed.String())))))))
	files, scripts := map[string][]byte{}, 0
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		name := strings.TrimPrefix(header.Name, "package/")
		if files[name] = must(io.ReadAll(archive)); strings.HasSuffix(name, ".js") {
			scripts += gzippedSize(files[name])
		}
	}
	for _, exported := range regexp.MustCompile(`"\./(\w+\.[\w.]+)"`).FindAllStringSubmatch(string(files["package.json"]), -1) {
		if len(files[exported[1]]) == 0 {
			t.Errorf("it lacks %s", exported[1])
		}
	}
	if module := gzippedSize(files["qcam.wasm"]); module < 500_000 || module > 1_200_000 || scripts == 0 || scripts > 8192 {
		t.Errorf("gzipped, the module is %d bytes and the scripts %d", module, scripts)
	}
}

func TestAProfileIsCarriedOverWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.toml")
	text := "base = 'agile'\narm = { length = 4.25, offset = [0, 1, 0.1] }\n[detour]\nenabled = false\n[sway]\nenabled = false\nmove = 0.5\n[blends]\npairs = 'orbit > aim = 1'"
	must(0, os.WriteFile(path, []byte(text), 0o600))
	var printed bytes.Buffer
	must(0, run([]string{"-profile", path}, &printed))
	var changes map[string]json.RawMessage
	must(0, json.Unmarshal(printed.Bytes(), &changes))
	got, want, settings := qcam.NewCamera(), must(profile.Load(path)), map[string]string{}
	for key, value := range changes {
		settings[key] = string(value)
	}
	if err := got.Set(settings); err != nil || !maps.Equal(got.Settings(), want.Settings()) {
		t.Errorf("%v; it printed %s", err, &printed)
	}
}

func TestTheKeepBecomesAModelWithMarksAndASpawn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keep.glb")
	must(0, os.WriteFile(path, must(levelAsGLB("world")), 0o600))
	read, found := must(model.ReadIn(nil, path, func(float64) {})), map[model.Marks]bool{}
	for _, part := range read.Parts {
		found[part.Marks] = true
	}
	if !found[model.Marks{Mark: model.Fade}] || !found[model.Marks{Mark: model.Both}] || !found[model.Marks{NotSolid: true}] || !read.Markers[0].IsSpawn() {
		t.Errorf("the marks are %v, and the markers %v", found, read.Markers)
	}
}
