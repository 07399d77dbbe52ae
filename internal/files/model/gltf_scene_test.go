package model

import (
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func TestAMorphOnALaterPrimitiveMoves(t *testing.T) {
	var f gltfmaker.File
	moving := square(&f, object{})
	moving["targets"] = []object{{"POSITION": f.Floats("VEC3", []float32{10: 5, 11: 0}...)}}
	f.Add("nodes", object{"mesh": f.Add("meshes", object{"primitives": []object{square(&f, object{}), moving}})})
	f.Clip("up", gltfmaker.Track{Path: "weights", Times: []float32{0, 1}, Values: []float32{0, 1}})
	m := made(t, &f)
	if top := posedAt(m, Layer{m.FindClip("up"), 1, 1}).High[1]; top != 6 {
		t.Errorf("the top is at %g, want 6", top)
	}
}

func TestHiddenCamerasAndEmptiesCountAndCamerasOfOneNameAreNumbered(t *testing.T) {
	var f gltfmaker.File
	mesh, hidden := f.Mesh(square(&f, object{})), object{"KHR_node_visibility": object{"visible": false}}
	camera := f.Add("cameras", object{"perspective": object{"yfov": 1}})
	f.Add("nodes", object{"mesh": mesh})
	f.Add("nodes", object{"name": "spawn", "extensions": hidden})
	f.Add("nodes", object{"name": "view", "camera": camera, "extensions": hidden})
	f.Add("nodes", object{"name": "rig", "children": []int{4, 5}, "extensions": hidden})
	f.Add("nodes", object{"name": "view", "camera": camera})
	f.Add("nodes", object{"mesh": mesh})
	m := made(t, &f)
	var found []string
	for _, marker := range m.Markers {
		found = append(found, marker.Name)
	}
	if !slices.Equal(found, []string{"spawn", "view", "view.001"}) || m.Count() != 2 {
		t.Errorf("got %q, and %d triangles", found, m.Count())
	}
}

func TestEveryClipHasItsOwnName(t *testing.T) {
	var f gltfmaker.File
	f.Add("nodes", object{"mesh": f.Mesh(square(&f, object{}))})
	for i, name := range []string{"Walk", "Walk", "Walk.001", "", "animation_3", "Walk"} {
		f.Clip(name, gltfmaker.Track{Path: "translation", Times: []float32{0}, Values: []float32{float32(i), 0, 0}})
	}
	m := made(t, &f)
	for i, name := range []string{"Walk", "Walk.002", "Walk.001", "animation_3.001", "animation_3", "Walk.003"} {
		if x := posedAt(m, Layer{m.FindClip(name), 0, 1}).Low[0]; m.FindClip(name) == nil || x != float64(i) {
			t.Errorf("%s gives %g, among %q", name, x, m.ClipNames())
		}
	}
}

func TestVRMIsReadAndOtherFormatsGetAHint(t *testing.T) {
	if m := mustRead(t, "a.VRM", string(gltfmaker.Creature(3, 2))); m.Count() != 12 || m.Backward {
		t.Errorf("got %d triangles", m.Count())
	}
	old, err := Read(sampleWith(t, `"scenes":`, `"extensions":{"VRM":{}},"extensionsRequired":["VRM"],"scenes":`), nil)
	if err != nil || !old.Backward {
		t.Errorf("a VRM of before 1.0 should face backward: %v", err)
	}
	for name, hinted := range map[string]bool{"a.FBX": true, "a.blend": true, "a.dae": true, "a.txt": false} {
		if _, err := Read(name, nil); err == nil || strings.Contains(err.Error(), "export glTF") != hinted {
			t.Errorf("%s: %v", name, err)
		}
	}
}
