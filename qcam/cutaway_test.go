package qcam_test

import (
	"testing"

	"github.com/quell-go/quell/qcam"
)

func TestABareCameraSaysWhatToCutInItsOwnSpace(t *testing.T) {
	for _, space := range []qcam.Space{{}, {UnitsPerMetre: 100, Up: vec{0, 0, 1}, Forward: vec{1, 0, 0}, LeftHanded: true}} {
		y := newYard(space, vec{})
		c := y.camera(qcam.NewCamera())
		c.SideOn.Enabled, c.Cutaway.Enabled = true, true
		update := func() { c.Update(qcam.CameraInput{Feet: y.point(vec{}), Aspect: 1.5}, y.scenery(), tick) }
		update()
		if allocations := testing.AllocsPerRun(20, update); allocations != 0 {
			t.Errorf("%v allocations a tick", allocations)
		}
		saved, _ := c.MarshalBinary()
		var restored qcam.Camera
		if err := restored.UnmarshalBinary(saved); err != nil || restored.CutVolumes() != c.CutVolumes() {
			t.Errorf("the cut was not saved: %v", err)
		}
		cut := c.CutVolumes()
		for point, want := range map[vec]bool{{0, 1.5, 4}: true, {4, 1.5, 4}: true, {6, 1.5, 4}: false, {0, 0, 4}: false, {0, 1.5, -1}: false} {
			if cut.Contains(y.point(point)) != want {
				t.Errorf("in %+v, whether %v is cut should be %v", space, point, want)
			}
		}
	}
}

func TestTheCutOpensForAWallThatOnlyTheLensTouches(t *testing.T) {
	const wallFace, aspect = 7, 32.0 / 9 // the yard's long wall ends at x = 7
	for gap, want := range map[float64]bool{0.3: true, 1: false} {
		y := newYard(qcam.Space{}, vec{})
		c := y.camera(qcam.NewCamera())
		c.SideOn.Enabled, c.Cutaway.Enabled = true, true
		c.Arm.Length, c.Orbit.Config.FOV, c.Orbit.Config.MaxFOV = 4.1, 90, 90
		c.Update(qcam.CameraInput{Feet: vec{wallFace + gap, 0, 0}, Aspect: aspect}, y.scenery(), tick)
		if cut := c.CutVolumes(); cut.Contains(c.Context.View.Position) != want {
			t.Errorf("%v m from the wall, with a lens of %v m at %v: whether the eye is in the cut should be %v",
				gap, c.Context.View.LensRadius(), c.Context.View.Position, want)
		}
	}
}
