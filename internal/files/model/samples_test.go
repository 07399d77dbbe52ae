package model

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

type expectation struct {
	File, Clip string
	At, Area   float64
	Triangles  int
	Min, Max   mgl64.Vec3
	Required   []string
}

func TestOtherPeoplesFiles(t *testing.T) {
	for _, folder := range []string{"../../../../shared/gltf", "../../../../shared/art"} {
		list, err := os.ReadFile(filepath.Join(folder, "expected.jsonl"))
		if err != nil {
			t.Skip("the sample models are not beside the repository")
		}
		for line := range bytes.Lines(list) {
			var want expectation
			if err := json.Unmarshal(line, &want); err != nil {
				t.Fatal(err)
			}
			m, err := Read(filepath.Join(folder, want.File), nil)
			if err == nil {
				want.check(t, m)
			} else if len(want.Required) == 0 || !strings.Contains(err.Error(), want.Required[0]) {
				t.Error(err)
			}
		}
	}
}

func (want expectation) check(t *testing.T, m *Model) {
	low, high := m.Bounds()
	if want.Clip != "" {
		pose := NewPose(m)
		pose.Set(Layer{m.FindClip(want.Clip), want.At, 1})
		low, high = pose.Bounds()
	}
	unskinned := want.Area > 0 && m.Draws[0].Skin != nil // that list's figures leave skins out
	if m.Count() != want.Triangles || !unskinned && (low.Sub(want.Min).Len()+high.Sub(want.Max).Len() > 3e-4 || want.Area > 0 && math.Abs(area(m)/want.Area-1) > 1e-4) {
		t.Errorf("%s %s: %d triangles of area %v, from %v to %v", want.File, want.Clip, m.Count(), area(m), low, high)
	}
}
