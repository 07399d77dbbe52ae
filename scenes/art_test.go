package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/files/model"
)

func TestClipsAreFoundByName(t *testing.T) {
	for clips, want := range map[string]components.GaitData{
		"Survey Walk Run": {Idle: "Survey", Walk: "Walk", Run: "Run"},
		"fight_idle.001 idle.001 air_jump_anticipation air_jump prune": {Idle: "idle.001", Jump: "air_jump"},
		"static Rig|WalkBack Rig|Walking FallingIdle sprint IDLE":      {Idle: "IDLE", Walk: "Rig|Walking", Run: "sprint", Fall: "FallingIdle"},
		"Take_001": {Walk: "Take_001"},
	} {
		if got := components.GaitData(model.GaitByName(strings.Fields(clips))); got != want {
			t.Errorf("%s: got %+v", clips, got)
		}
	}
}

// town has a street of houses with wide flat roofs and a counter, on a backdrop 2 km across, in units of some size.
func town(t *testing.T, unit float64) *Scene {
	var text strings.Builder
	block := func(low, high mgl64.Vec3) {
		for _, triangle := range solid.Triangles(solid.Box(low.Mul(1/unit), high.Mul(1/unit))) {
			for _, v := range triangle {
				fmt.Fprintln(&text, "v", v[0], v[1], v[2])
			}
			text.WriteString("f -3 -2 -1\n")
		}
	}
	block(mgl64.Vec3{-1000, -1, -1000}, mgl64.Vec3{1000, 0, 1000})
	for i := range 8 {
		corner := mgl64.Vec3{300 + float64(i%2)*24, 0, float64(i/2) * 18}
		block(corner, corner.Add(mgl64.Vec3{16, 6, 16}))
		for k := range 12 {
			at := corner.Add(mgl64.Vec3{16.2 - float64(i%2)*17.4, 0, float64(k)})
			block(at, at.Add(mgl64.Vec3{1, 1.1, 0.9}))
		}
	}
	path := filepath.Join(t.TempDir(), "town.obj")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	scene, err := Load(path, LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func TestThePlayerStartsInTheStreetAndATownInMetresGetsNoHint(t *testing.T) {
	scene := town(t, 1)
	if at := scene.Start; at[0] < 316 || at[0] > 324 || at[1] > 0.01 || at[2] < 0 || at[2] > 70 || len(scene.Notes) > 0 {
		t.Errorf("starts at %v, with %q", at, scene.Notes)
	}
}

func TestTheHintOffersTheRightUnitAsAGuess(t *testing.T) {
	for unit, want := range map[float64]string{0.125: "0.125 for the eighths", 0.01: "0.01 for centimetres", 0.001: "0.001 for millimetres", 100: "or 100"} {
		if notes := fmt.Sprint(town(t, unit).Notes); !strings.Contains(notes, want) || !strings.Contains(notes, "a guess") {
			t.Errorf("in units of %g m: %s", unit, notes)
		}
	}
}

func TestAnOldVRMIsWornWithNoHalfTurn(t *testing.T) {
	const text = `{"asset":{"version":"2.0"},"extensions":{"%s":{}},"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
		"accessors":[{"componentType":5126,"count":3,"type":"VEC3"}]}`
	for extension, want := range map[string]float64{"VRM": 0, "VRMC_vrm": 180} {
		m, err := art.Load(fstest.MapFS{"a.vrm": {Data: fmt.Appendf(nil, text, extension)}}, "a.vrm")
		if err != nil {
			t.Fatal(err)
		}
		if got := fit(m, 2).Yaw; got != want {
			t.Errorf("%s: turned by %g, want %g", extension, got, want)
		}
	}
}
