package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func TestCheckPrintsWhatACharacterIs(t *testing.T) {
	body, clips := filepath.Join(t.TempDir(), "body.glb"), filepath.Join(t.TempDir(), "clips.glb")
	for path, walker := range map[string]gltfmaker.Walker{body: {Yaw: 90, Unit: 100, Axe: true, ClipNames: []string{}}, clips: {NoMesh: true}} {
		if err := os.WriteFile(path, walker.GLB(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out, notes strings.Builder
	err := check([]string{"-character", body, "-clips", clips}, &out, &notes)
	if want := "yaw=-90 idle=Idle walk=Walk run=Run walk_speed=1.20 run_speed=4.00\n"; err != nil || out.String() != want || notes.Len() > 0 {
		t.Errorf("got %q, %q and %v; want %q", &out, &notes, err, want)
	}
}
