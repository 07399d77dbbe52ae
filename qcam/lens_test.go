package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// sizeAt is the share of the screen's half height that a metre fills at a point.
func sizeAt(v qcam.View, point vec) float64 {
	low, _ := v.Project(point)
	high, _ := v.Project(point.Add(v.Up()))
	return high[1] - low[1]
}

func TestAnOrthographicViewIsParallel(t *testing.T) {
	v := qcam.View{Shot: qcam.Shot{FOV: 60, OrthoHeight: 8}, Aspect: 2, Near: 0.1}
	for _, depth := range []float64{1, 300} {
		if at, inFront := v.Project(vec{4, -1, -depth}); !inFront || at != (mgl64.Vec2{0.5, -0.25}) {
			t.Errorf("%g m away, a point is at %v", depth, at)
		}
	}
	if corner := v.NearCorners()[2]; corner != (vec{8, 4, -0.1}) || math.Abs(v.LensRadius()-corner.Len()) > 1e-9 {
		t.Errorf("the near plane's corner is %v, and the radius %g", corner, v.LensRadius())
	}
	for _, bad := range []float64{-1, math.NaN(), math.Inf(1)} {
		if v.OrthoHeight = bad; v.Valid() {
			t.Errorf("a height of %g is valid", bad)
		}
	}
}

func TestABlendOfLensesIsAnEvenDollyZoom(t *testing.T) {
	near, flat := qcam.ArmShot(vec{}, qcam.Angles{Pitch: -10}, 4, 60), qcam.ArmShot(vec{}, qcam.Angles{Yaw: 45, Pitch: -40}, 30, 60)
	flat.OrthoHeight = 12
	for _, ends := range [][2]qcam.Shot{{near, flat}, {flat, near}} {
		var m qcam.Manager
		m.BlendFrom(ends[0])
		if err := m.Submit(qcam.ModeSpec{ID: "goal", Active: true, Shot: ends[1], BlendTime: 1, Curve: qcam.Linear}); err != nil {
			t.Fatal(err)
		}
		from, to := 1/sizeAt(qcam.View{Shot: ends[0], Aspect: 1}, vec{}), 1/sizeAt(qcam.View{Shot: ends[1], Aspect: 1}, vec{})
		for i := 1.0; i <= 200; i++ {
			shot, _ := m.Update(0.005)
			v, point := qcam.View{Shot: shot, Aspect: 1.5, Near: 0.1}, vec{1, 0.5, -2}
			if got, want := 1/sizeAt(v, vec{}), from+(to-from)*i/200; math.Abs(got-want) > 1e-6 {
				t.Fatalf("step %g: half the picture is %g m at the pivot, want %g", i, got, want)
			}
			at, _ := v.Project(point)
			dollied, _ := v.Dollied().Project(point)
			clip := mgl64.TransformCoordinate(point, v.ProjectionMatrix(100).Mul4(v.ViewMatrix()))
			edge := mgl64.TransformCoordinate(v.NearCorners()[2], v.ProjectionMatrix(100).Mul4(v.ViewMatrix()))
			if at.Sub(dollied).Len()+at.Sub(clip.Vec2()).Len()+edge.Sub(vec{1, 1, -1}).Len() > 1e-6 {
				t.Fatalf("step %g: a point is at %v, dollied at %v, and by the matrices at %v; the near corner is at %v", i, at, dollied, clip, edge)
			}
		}
	}
}

func TestABareOrthographicCameraWorksInItsOwnSpace(t *testing.T) {
	y := newYard(qcam.Space{UnitsPerMetre: 100, Up: vec{0, 0, 1}, Forward: vec{1, 0, 0}, LeftHanded: true}, vec{})
	c := y.camera(qcam.NewAgileCamera())
	c.Orthographic.Enabled = true
	var view qcam.Guarded
	update := func() {
		view = c.Update(qcam.CameraInput{Feet: y.point(vec{0, 0, 3.5}), Aspect: 1.5}, y.scenery(), tick)
	}
	update()
	if allocations := testing.AllocsPerRun(20, update); allocations != 0 || view.Issues != nil || view.OrthoHeight != 1000 {
		t.Errorf("against a wall: %v allocations a tick, a height of %g, and %v", allocations, view.OrthoHeight, view.Issues)
	}
	c.Orthographic.Config.Height = -1
	if update(); len(view.Issues) != 1 || view.Issues[0].Field != "orthographic.height" {
		t.Errorf("a bad height gives %v", view.Issues)
	}
}
