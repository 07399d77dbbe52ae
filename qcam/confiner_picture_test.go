package qcam_test

import (
	"math"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func TestAConfinerHoldsAnOrthographicPicturesEdges(t *testing.T) {
	for _, view := range []struct{ pitch, boxYaw float64 }{{-80, 0}, {-55, 0}, {-55, 30}, {0, 0}} {
		c, box := qcam.NewGuardedCamera(), confinerAt(vec{0, 5, 0}, vec{40, 14, 40}, view.boxYaw)
		c.Orthographic.Enabled, c.Orbit.Config.MinPitch, c.Orbit.Config.Pitch = true, -85, view.pitch
		var last vec
		nearest := math.Inf(1)
		for n := range 300 {
			feet := box.ToWorld(vec{float64(n) / 16, -5, 0})
			got := c.Update(qcam.CameraInput{Feet: feet, Aspect: 2, Level: qcam.Level{Confiners: []qcam.Confiner{box}}}, qcam.Scenery{}, tick)
			at, _ := got.Project(feet.Add(vec{0, 1.2, 0}))
			if got.OrthoHeight != 10 || max(math.Abs(at[0]), math.Abs(at[1])) > 1 || n > 0 && got.Position.Sub(last).Len() > 0.1 {
				t.Fatalf("%+v, tick %d: the chest is at %v, and the eye goes from %v to %+v", view, n, at, last, got)
			}
			last = got.Position
			for _, corner := range got.NearCorners() {
				if view.pitch != 0 {
					corner = corner.Sub(got.Forward().Mul(corner[1] / got.Forward()[1])) // on the ground
				}
				if feet.Len() < 13 && outside(corner, box) > 1e-6 || view.boxYaw == 0 && outside(corner, box) > 1e-6 {
					t.Fatalf("%+v, tick %d: a corner is out, at %v", view, n, corner)
				}
				nearest = min(nearest, math.Abs(20-box.ToLocal(corner)[0]))
			}
		}
		if nearest > 1e-6 {
			t.Errorf("%+v: the picture stops %v m short of the face", view, nearest)
		}
	}
}

func TestADistantViewSlidesAlongAConfinerAndATakeIgnoresIt(t *testing.T) {
	c, feet := qcam.NewGuardedCamera(), vec{9, 0, 0}
	in := qcam.CameraInput{Feet: feet, Aspect: 2, Level: qcam.Level{Confiners: []qcam.Confiner{confinerAt(vec{0, 5, 0}, vec{20, 12, 30}, 0)}}}
	side := qcam.ModeSpec{ID: "side", Priority: 25, Active: true, Guarding: qcam.GuardLensOnly, Shot: qcam.ArmShot(vec{12, 1.4, 0}, qcam.Angles{}, 10, 60)}
	if err := c.Submit(side); err != nil {
		t.Fatal(err)
	}
	if got := c.Update(in, qcam.Scenery{}, tick).Position; got.Sub(vec{9.98, 1.4, 10}).Len() > 1e-6 {
		t.Errorf("the distant eye is at %v", got)
	}
	in.Level.Sequence = func(string) *qcam.Sequence {
		return &qcam.Sequence{Takes: []qcam.Take{{Eye: vec{30, 3, 0}, FOV: 60, OrthoHeight: 7}}}
	}
	c.Play("far")
	if got := c.Update(in, qcam.Scenery{}, tick); got.Position != (vec{30, 3, 0}) || got.OrthoHeight != 7 {
		t.Errorf("the take shows %+v", got)
	}
}
