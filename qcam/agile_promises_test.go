package qcam_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// With the eye held still, keeping the chest on screen would take back all of the look.
func TestLookInputIsNeverUndoneByMoreThanFourFifths(t *testing.T) {
	stages := qcam.Stages()
	stages = slices.Insert(stages, slices.IndexFunc(stages, func(s qcam.Stage) bool { return s.Name == "guard" }),
		qcam.Stage{Name: "hold", Run: func(c *qcam.Camera) { c.Context.Shot.Position = vec{0, qcam.ChestHeight, 6} }})
	for _, mouse := range []mgl64.Vec2{{5, 0}, {-12, 0}, {0, 4}, {0, -4}, {6, 3}} {
		b := newBooth(t, qcam.NewAgileCamera())
		b.Orbit.Config.MinPitch, b.Orbit.Config.MaxPitch = -80, 80
		show := func() (shown, chosen mgl64.Vec2) {
			angles := b.UpdateWith(stages, b.in, qcam.Scenery{}, tick).Angles()
			return mgl64.Vec2{angles.Yaw, angles.Pitch}, mgl64.Vec2{b.Orbit.State.Yaw, b.Orbit.State.Pitch}
		}
		shown, chosen := show()
		b.in.Mouse = mouse
		most := 0.0
		for chosen.Len() < 70 {
			nextShown, nextChosen := show()
			looked := nextChosen.Sub(chosen)
			most = max(most, 1-nextShown.Sub(shown).Dot(looked)/looked.LenSqr())
			shown, chosen = nextShown, nextChosen
		}
		if most > 0.8+1e-6 || most < 0.1 {
			t.Errorf("moving the mouse by %v, up to %.3f of the look was undone; want some, and at most 0.8", mouse, most)
		}
	}
}

func TestACopyFromBytesInTheMiddleOfASwingGoesOnWithTheSameBits(t *testing.T) {
	b, copies := newBooth(t, qcam.NewAgileCamera()), 0
	b.wallAt(4)
	b.step = vec{0, 0, 3.5 / 60} // backward, to half a metre from the wall
	for range 20 {
		back := b.run(3).Position.Sub(b.chest()).Normalize()
		if back[2] > math.Cos(mgl64.DegToRad(2)) {
			continue // still on the chosen direction
		}
		copies++
		original, loaded, in := b.Camera, qcam.Camera{}, b.in
		if err := loaded.UnmarshalBinary(saved(t, original)); err != nil {
			t.Fatal(err)
		}
		for n := range 3 {
			in.Mouse[0] = float64(n)
			if got, want := loaded.Update(in, b.scenery(), tick), original.Update(in, b.scenery(), tick); got.View != want.View {
				t.Fatalf("with the feet at %v: got %+v, want %+v", in.Feet, got, want)
			}
		}
	}
	if copies == 0 {
		t.Error("the arm never swung")
	}
}
