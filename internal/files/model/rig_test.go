package model

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/quell-go/quell/internal/files/gltfmaker"
)

func readWalker(t *testing.T, walker gltfmaker.Walker) *Model {
	t.Helper()
	m, err := ReadIn(fstest.MapFS{"a.glb": {Data: walker.GLB()}}, "a.glb", nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestARigIsMeasuredHoweverItWasExported(t *testing.T) {
	for _, walker := range []gltfmaker.Walker{
		{}, {Yaw: 180}, {Yaw: 90, Unit: 100}, {Yaw: -40, Travels: true}, {Axe: true}, {Yaw: 180, ClipNames: []string{"c", "b", "a"}},
	} {
		rig := readWalker(t, walker).Rig()
		scale := 1.8 / rig.Height()
		if math.Abs(math.Remainder(rig.Yaw+float64(walker.Yaw), 360)) > 0.5 || math.Abs(scale*float64(max(walker.Unit, 1))-1) > 1e-4 {
			t.Errorf("%+v: yaw %g, scale %g", walker, rig.Yaw, scale)
		}
		if walk, run := scale*rig.Speed(rig.Gait.Walk), scale*rig.Speed(rig.Gait.Run); math.Abs(walk-1.2) > 0.02 || math.Abs(run-4) > 0.05 || rig.Gait.Idle == "" {
			t.Errorf("%+v: %+v, at %g and %g", walker, rig.Gait, walk, run)
		}
	}
}

func TestWithNoWalkTheToesTellTheWayAhead(t *testing.T) {
	if yaw := readWalker(t, gltfmaker.Walker{Yaw: 90, ClipNames: []string{"Idle"}}).Rig().Yaw; yaw != -90 {
		t.Errorf("got %g, want -90", yaw)
	}
}

func TestTravelIsTakenOutOnlyOfAPoseInPlace(t *testing.T) {
	m := readWalker(t, gltfmaker.Walker{Travels: true})
	for inPlace, want := range map[bool]float64{false: 0.9, true: 0} {
		pose := NewPose(m)
		pose.InPlace = inPlace
		pose.Set(Layer{Clip: m.FindClip("Walk"), Time: 0.75, Weight: 1})
		if z := pose.origin(m.FindNode("hips"))[2]; math.Abs(z-want) > 1e-4 {
			t.Errorf("in place %v: the hips are at %g, want %g", inPlace, z, want)
		}
	}
}

func TestClipsAreBorrowedByBoneName(t *testing.T) {
	files := fstest.MapFS{
		"Walking.glb": {Data: gltfmaker.Walker{NoMesh: true, Prefix: "mixamorig1:", ClipNames: []string{"", "mixamo.com"}}.GLB()},
		"other.glb":   {Data: gltfmaker.Walker{NoMesh: true, Prefix: "other_"}.GLB()},
		"none.glb":    {Data: gltfmaker.Walker{ClipNames: []string{}}.GLB()},
	}
	plain := readWalker(t, gltfmaker.Walker{Prefix: "mixamorig:", ClipNames: []string{"Idle"}})
	m, err := plain.WithClips(files, "Walking.glb")
	if err != nil {
		t.Fatal(err)
	}
	if rig := m.Rig(); rig.Gait.Walk != "Walking" || math.Abs(rig.Speed("Walking")-1.2) > 0.02 || len(plain.Clips) != 1 {
		t.Errorf("got %+v at %g, and left %q", rig.Gait, rig.Speed("Walking"), plain.ClipNames())
	}
	for path, want := range map[string]string{"other.glb": `not there, such as "other_hips"`, "none.glb": "has no clips", "a.fbx": "Blender"} {
		if _, err := plain.WithClips(files, path); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}
