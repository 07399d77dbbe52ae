package qcam_test

import (
	"testing"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func TestAGuardedViewWithABlockingIssueIsNotValid(t *testing.T) {
	view := qcam.View{Shot: qcam.ArmShot(vec{}, qcam.Angles{}, 6, 60), Aspect: 2, Near: 0.1}
	if got := qcam.Guard(qcam.GuardConfig{}, view, vec{}, qcam.Scenery{}); got.Valid() || got.View != view {
		t.Errorf("Guard with a bad config gave %+v", got)
	}
	if got := qcam.GuardLens(qcam.GuardConfig{}, view, qcam.Scenery{}); got.Valid() {
		t.Errorf("GuardLens with a bad config gave %+v", got)
	}
	if got := qcam.Guard(qcam.DefaultGuardConfig(), view, vec{}, qcam.Scenery{}); !got.Valid() {
		t.Errorf("a good view gave %+v", got)
	}
}

func TestTheWidestLensThatFitsWhereThePlayerDoes(t *testing.T) {
	var corridor collide.World
	for _, x := range []float64{-0.9, 0.9} { // 0.8 m wide, as the player is
		if _, err := corridor.Add(collide.Collider{Shape: collide.Box(vec{1, 20, 20}), Pose: qcam.Pose{Position: vec{x, 0, 0}}}); err != nil {
			t.Fatal(err)
		}
	}
	for fov, fits := range map[float64]bool{150: true, 168: true, 170: false} {
		view := qcam.View{Shot: qcam.ArmShot(vec{}, qcam.Angles{}, 6, fov), Aspect: 32.0 / 9, Near: 0.1}
		got := qcam.Guard(qcam.DefaultGuardConfig(), view, vec{}, qcam.Scenery{World: &corridor})
		if got.Issues.Has(qcam.NoClearCameraSpace) == fits || got.LensRadius() < 0.4 != fits || !got.Valid() {
			t.Errorf("at %g°, the lens has a radius of %g, with %v", fov, got.LensRadius(), got.Issues)
		}
	}
}

func TestRoundingInThePivotsHeightDoesNotMoveTheArm(t *testing.T) {
	var floor collide.World
	if _, err := floor.Add(collide.Collider{Shape: collide.Box(vec{50, 1, 50}), Pose: qcam.Pose{Position: vec{0, -0.5, 0}}}); err != nil {
		t.Fatal(err)
	}
	var arm qcam.LookAhead
	for tick := range 15 { // the player comes down from a jump, and the pivot stays level but for its last bit
		view := qcam.View{Shot: qcam.ArmShot(vec{0, 1.4 - float64(tick%2)*3e-16, 0}, qcam.Angles{Pitch: 8}, 6, 60), Aspect: 2, Near: 0.1}
		view = arm.Update(qcam.DefaultLookAheadConfig(), view, vec{0, 2.4 - 0.08*float64(tick), 0}, false, qcam.Scenery{World: &floor}, 1.0/60)
		if view.ArmLength() < 6-1e-9 {
			t.Fatalf("on tick %d the arm is %g m", tick, view.ArmLength())
		}
	}
}
