package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
)

func confinerAt(centre, size vec, yaw float64) qcam.Confiner {
	return qcam.Confiner{Pose: qcam.Pose{Position: centre, Rotation: qcam.Angles{Yaw: yaw}.Rotation()}, Size: size}
}

// outside returns the metres from a point to the nearest of some boxes.
func outside(point vec, boxes ...qcam.Confiner) float64 {
	least := math.Inf(1)
	for _, box := range boxes {
		at := box.ToLocal(point)
		for i := range at {
			at[i] = max(math.Abs(at[i])-box.Size[i]/2, 0)
		}
		least = min(least, at.Len())
	}
	return least
}

// confinedWalk goes along −Z at 4 m/s from z = 8, through two boxes that overlap, while the view turns at some degrees a second.
var confinedWalk = []qcam.Confiner{confinerAt(vec{0, 2, -4}, vec{8, 4, 16}, 0), confinerAt(vec{0, 2, -16}, vec{9, 4, 14}, 25)}

func walkConfined(c qcam.Camera, boxes []qcam.Confiner, hz, turn float64, each func(n int, feet vec, view qcam.View)) {
	for n := range int(10*hz) + 1 {
		in := qcam.CameraInput{Feet: vec{1, 0, 8 - 4*float64(n)/hz}, Aspect: 16.0 / 9, Level: qcam.Level{Confiners: boxes}}
		if n > 0 {
			in.Mouse = mgl64.Vec2{turn / 0.15 / hz, 0}
		}
		each(n, in.Feet, c.Update(in, qcam.Scenery{}, 1/hz).View)
	}
}

func TestAConfinedEyeStaysInWithNoPopOrTurn(t *testing.T) {
	underEachCamera(t, func(t *testing.T, c qcam.Camera) {
		for _, turn := range []float64{0, 40, -120} {
			var free []qcam.View
			walkConfined(c, nil, 60, turn, func(_ int, _ vec, view qcam.View) { free = append(free, view) })
			var last vec
			walkConfined(c, confinedWalk, 60, turn, func(n int, feet vec, view qcam.View) {
				at, inFront := view.Project(feet.Add(vec{0, 1.2, 0}))
				moved := view.Position.Sub(free[n].Position)
				switch {
				case feet[2] < 0 && feet[2] > -22 && outside(view.Position, confinedWalk...) > 1e-6:
					t.Fatalf("turning at %v, tick %d: the eye is out, at %v", turn, n, view.Position)
				case moved.Sub(last).Len() > 0.35:
					t.Fatalf("turning at %v, tick %d: the eye jumps %v m", turn, n, moved.Sub(last).Len())
				case !inFront || max(math.Abs(at[0]), math.Abs(at[1])) > 0.9 || view.Rotation != free[n].Rotation:
					t.Fatalf("turning at %v, tick %d: the chest is at %v, in the view %+v", turn, n, at, view)
				case (feet[2] > 4.01 || feet[2] < -29) && view != free[n]:
					t.Fatalf("turning at %v, tick %d: outside the boxes, the eye is moved by %v", turn, n, moved)
				}
				last = moved
			})
		}
	})
}

func TestConfinersIgnoreTheFrameRate(t *testing.T) {
	underEachCamera(t, func(t *testing.T, c qcam.Camera) {
		var want []vec
		walkConfined(c, confinedWalk, 240, 40, func(_ int, _ vec, view qcam.View) { want = append(want, view.Position) })
		for _, hz := range []int{30, 60} {
			walkConfined(c, confinedWalk, float64(hz), 40, func(n int, _ vec, view qcam.View) {
				if off := view.Position.Sub(want[n*240/hz]).Len(); off > 0.01 {
					t.Fatalf("at %d Hz, tick %d is %v m off", hz, n, off)
				}
			})
		}
	})
}

func TestAConfinerHoldsAtOnceInAnySpaceAndReportsNoVolume(t *testing.T) {
	y := newYard(qcam.Space{UnitsPerMetre: 100, Up: vec{0, 0, 1}, Forward: vec{1, 0, 0}, LeftHanded: true}, vec{})
	c := y.camera(qcam.NewAgileCamera())
	in := qcam.CameraInput{Aspect: 1, Level: qcam.Level{Confiners: []qcam.Confiner{{Pose: qcam.Pose{Position: vec{0, 0, 200}}, Size: vec{600, 900, 400}}}}}
	if got := c.Update(in, qcam.Scenery{}, tick); math.Abs(got.Position[0]+298) > 0.01 || got.Issues != nil {
		t.Errorf("the eye is at %v, with %v", got.Position, got.Issues)
	}
	in.Level.Confiners[0].Size[1] = 0
	if got := c.Update(in, qcam.Scenery{}, tick); len(got.Issues) != 1 || got.Issues[0].Field != "a confiner" {
		t.Errorf("a flat box gives %v", got.Issues)
	}
}

func TestAChangeOfProfileInAConfinerDoesNotPop(t *testing.T) {
	for _, confined := range []bool{true, false} {
		underEachCamera(t, func(t *testing.T, c qcam.Camera) {
			next, last := c, vec{}
			next.Confiner.Enabled = confined
			for n := range 120 {
				if n == 45 { // half way in
					c.Retune(&next)
				}
				in := qcam.CameraInput{Feet: vec{0, 0, 4.5 - float64(n)*2*tick}, Aspect: 1, Level: qcam.Level{Confiners: confinedWalk}}
				eye := c.Update(in, qcam.Scenery{}, tick).Position
				if n > 0 && eye.Sub(last).Len() > 0.3 {
					t.Fatalf("confined %v, tick %d: the eye jumps from %v to %v", confined, n, last, eye)
				}
				last = eye
			}
		})
	}
}

// replaysFromBytes runs a camera, and checks on each tick that one loaded from its bytes does the same, and that it allocates nothing.
func replaysFromBytes(t *testing.T, start qcam.Camera, scenery qcam.Scenery, ticks int, input func(n int) qcam.CameraInput) {
	t.Helper()
	c := start
	for n := range ticks {
		loaded := c
		if n%13 == 0 {
			data, err := c.MarshalBinary()
			if loaded = qcam.NewCamera(); err != nil || loaded.UnmarshalBinary(data) != nil {
				t.Fatalf("tick %d does not save and load: %v", n, err)
			}
		}
		if got, want := loaded.Update(input(n), scenery, tick).View, c.Update(input(n), scenery, tick).View; got != want {
			t.Fatalf("tick %d: the loaded camera shows %+v, not %+v", n, got, want)
		}
	}
	if allocations := alloctest.Least(func() {
		c = start
		for n := range ticks {
			c.Update(input(n), scenery, tick)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestAConfinedCameraIsSavedAndAllocatesNothing(t *testing.T) {
	replaysFromBytes(t, qcam.NewAgileCamera(), qcam.Scenery{}, 600, func(n int) qcam.CameraInput {
		return qcam.CameraInput{Feet: vec{1, 0, 8 - 4*float64(n)*tick}, Aspect: 2, Mouse: mgl64.Vec2{5, 0}, Level: qcam.Level{Confiners: confinedWalk}}
	})
}
