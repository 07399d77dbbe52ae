package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

var spaces = []qcam.Space{
	{},
	{UnitsPerMetre: 100, Up: vec{0, 0, 1}, Forward: vec{0, 1, 0}},
	{UnitsPerMetre: 100, Up: vec{0, 0, 1}, Forward: vec{1, 0, 0}, LeftHanded: true},
	{Up: vec{0, 1, 0}, Forward: vec{0, 0, 1}, LeftHanded: true},
}

func TestOneSceneLooksTheSameInAnyUnitsAndAxes(t *testing.T) {
	underEachCamera(t, func(t *testing.T, fresh qcam.Camera) {
		for _, space := range spaces[1:] {
			plain, other := newYard(qcam.Space{}, vec{}), newYard(space, vec{})
			a, b, stick := plain.camera(fresh), other.camera(fresh), mgl64.Vec2{0.6, 0.8}
			for n := range yardTicks {
				walk, otherWalk := a.Steer(stick, plain.input(n), tick), b.Steer(stick, other.input(n), tick)
				want, got := a.Update(plain.input(n), plain.scenery(), tick), b.Update(other.input(n), other.scenery(), tick)
				mark := want.ToWorld(vec{1, 0.5, -4})
				onScreen, _ := want.Project(mark)
				projected, _ := got.Project(other.point(mark))
				clip := got.ProjectionMatrix(1e5).Mul4(got.ViewMatrix()).Mul4x1(other.point(mark).Vec4(1))
				for what, off := range map[string]float64{
					"eye":     got.Position.Sub(other.point(want.Position)).Len() / other.units(),
					"right":   got.Right().Sub(other.direction(want.Right())).Len(),
					"near":    math.Abs(got.Near/other.units() - want.Near),
					"picture": projected.Sub(onScreen).Len() + clip.Vec2().Mul(1/clip[3]).Sub(onScreen).Len(),
					"walk":    otherWalk.Move.Sub(other.direction(walk.Move)).Len(),
					"fades":   math.Abs(float64(len(a.Fades()) - len(b.Fades()))),
				} {
					if !(off < 1e-6) || got.Issues != nil {
						t.Fatalf("%+v, tick %d: the %s is off by %g; %v", space, n, what, off, got.Issues)
					}
				}
			}
		}
	})
}

func TestAShiftOfTheOriginDoesNotJoltTheView(t *testing.T) {
	underEachCamera(t, func(t *testing.T, fresh qcam.Camera) {
		still, moved := newYard(qcam.Space{}, vec{}), newYard(qcam.Space{}, vec{})
		a, b, rigA := still.camera(fresh), moved.camera(fresh), qcam.NewRig(qcam.DefaultRigConfig())
		rigB := rigA
		for n := range yardTicks {
			if by := (vec{1000, -30, 250}); n%70 == 69 {
				moved = newYard(qcam.Space{}, moved.origin.Add(by))
				b.Shift(by)
				rigB.Shift(by)
			}
			show := func(y *yard, c *qcam.Camera, rig *qcam.Rig) (camera, plain vec) {
				in := y.input(n)
				plain = rig.Update(qcam.RigInput{Feet: in.Feet, Look: qcam.Look{Mouse: in.Mouse}, Aspect: 2}, y.scenery(), tick).Position
				return c.Update(in, y.scenery(), tick).Position.Sub(y.origin), plain.Sub(y.origin)
			}
			want, rigWant := show(still, &a, &rigA)
			if got, rigGot := show(moved, &b, &rigB); got.Sub(want).Len() > 1e-6 || rigGot.Sub(rigWant).Len() > 1e-6 {
				t.Fatalf("tick %d: the eyes are at %v and %v, want %v and %v", n, got, rigGot, want, rigWant)
			}
		}
	})
}

func TestASuddenChangeOfUpTurnsTheViewSmoothly(t *testing.T) {
	room := boxes(vec{0, -0.5, 0}, vec{40, 1, 40}, vec{0, 0, -1.5}, vec{40, 40, 1}, vec{0, 3.5, 0}, vec{40, 1, 40})
	for up, feet := range map[vec]vec{{0, 0, 1}: {0, 1.2, -1}, {0, -1, 0}: {0, 2.4, 0}} { // the wall ahead, and the ceiling
		c, in := qcam.NewGuardedCamera(), qcam.CameraInput{Aspect: 2}
		last := c.Update(in, room, tick).View
		in.Up, in.Feet = up, feet
		for n := range 180 {
			view := c.Update(in, room, tick)
			turn := mgl64.RadToDeg(2 * math.Acos(min(math.Abs(view.Rotation.Dot(last.Rotation)), 1)))
			if _, touching := room.World.Closest(view.Position, view.LensRadius(), qcam.Filter{}); turn > 4.6 || touching || view.Issues != nil {
				t.Fatalf("up %v, tick %d: it turned %.1f°; touching: %v; %v", up, n, turn, touching, view.Issues)
			}
			last = view.View
		}
		if math.Abs(last.Right().Dot(up)) > 1e-6 || math.Abs(last.Up().Dot(up)-math.Cos(math.Pi/12)) > 1e-6 {
			t.Errorf("up %v: the screen's top is %v", up, last.Up())
		}
	}
}

func TestFloat32MeshesGoInAndMatricesComeOut(t *testing.T) {
	wall := []float32{-9, -9, 3, 9, -9, 3, 9, 9, 3, -9, 9, 3}
	mesh, err := collide.NewIndexedMesh(wall, []uint16{0, 1, 2, 0, 2, 3})
	var world collide.World
	if err == nil {
		_, err = world.Add(collide.Collider{Shape: mesh.Shape()})
	}
	if err != nil {
		t.Fatal(err)
	}
	c := qcam.NewGuardedCamera()
	view := c.Update(qcam.CameraInput{Aspect: 2}, qcam.Scenery{World: &world}, tick)
	matrix, projection := view.Matrices32(100)
	if math.Abs(view.Position[2]-2.78) > 1e-6 || matrix[14] != float32(view.ViewMatrix()[14]) || projection[5] != float32(math.Sqrt(3)) || projection[11] != -1 {
		t.Errorf("got %v, %v and %v", view.Position, matrix, projection)
	}
	for _, indices := range [][]int{{0, 1}, {0, 1, 4}, {0, 1, -1}} {
		if _, err := collide.NewIndexedMesh(wall, indices); err == nil {
			t.Errorf("the indices %v were accepted", indices)
		}
	}
}

func TestANewSpaceActsAtOnceAndABadFirstInputGivesAViewThatCanBeDrawn(t *testing.T) {
	c := qcam.NewGuardedCamera()
	if held := c.Update(qcam.CameraInput{}, qcam.Scenery{}, tick); held.Valid() || math.IsInf(held.ProjectionMatrix(9)[0], 0) {
		t.Errorf("got %+v", held)
	}
	c.Shift(vec{1, 0, 0})
	c.Space.UnitsPerMetre = 100
	if length := c.Update(qcam.CameraInput{Aspect: 2}, qcam.Scenery{}, tick).ArmLength(); math.Abs(length-600) > 1e-6 {
		t.Errorf("the arm is %g cm", length)
	}
}
