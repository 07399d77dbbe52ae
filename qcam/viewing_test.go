package qcam_test

import (
	"math"
	"slices"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func TestAimingComesCloserOverTheChosenShoulderAndReturns(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Aim.Enabled, b.Shoulder.Enabled, b.in.SwapShoulder = true, true, true
	before, config := b.run(1), b.Aim.Config
	b.in.Aim = true
	b.near("the arm", b.run(40).ArmLength(), config.Length, 1e-6)
	b.near("the offset", b.view.Pivot[0], -config.Offset, 0.01)
	b.near("the field of view", b.view.FOV, before.FOV/config.Zoom, 1e-6)
	b.in.Aim = false
	b.near("the way from where it began", b.run(40).Position.Sub(before.Position).Len(), 0, 1e-6)
}

func TestABlendTakesItsTimeFromThePairAndItsShapeFromTheCurve(t *testing.T) {
	for curve, share := range map[string]float64{"smooth": 0.15625, "linear": 0.25, "ease_in": 0.0625, "ease_out": 0.4375} {
		b := newBooth(t, qcam.NewCamera())
		b.Aim.Enabled, b.Aim.Config.Zoom = true, 2
		b.Blends.Enabled, b.Blends.Config = true, qcam.BlendsConfig{Curve: curve, Pairs: "aim > * = 9, orbit > aim = 1"}
		b.run(1)
		b.in.Aim = true
		b.near(curve+", the field of view after a quarter of a second", b.run(15).FOV, 60-30*share, 1e-6)
	}
}

func TestFirstPersonIsInTheHeadOfATargetOfAnySizeAndHidesIt(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.FirstPerson.Enabled, b.in.Height = true, 2*b.Target.Height
	b.near("the way from the head", b.run(20).Position.Sub(vec{0, 2 * b.FirstPerson.Config.EyeHeight, 0}).Len(), 0, 1e-9)
	if !slices.Equal(b.Fades(), []qcam.Fade{{Owner: b.in.Target, Amount: 1, Goal: 1}}) {
		t.Errorf("the fades are %v", b.Fades())
	}
}

func TestLockOnTakesAnEnemyInSightAndLeavesTheViewWhereItWas(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.LockOn.Enabled = true
	b.box(solid, vec{0, 0, -5}, vec{2, 20, 1})
	b.in.Enemies = []qcam.Enemy{{Owner: 7, Position: vec{0, 1, -8}, Radius: 0.5}, {Owner: 8, Position: vec{-6, 1, -6}, Radius: 0.5}}
	b.run(1)
	b.in.LockOn = true
	yaw := b.run(90).Angles().Yaw
	b.near("the yaw while locked", yaw, 45, b.LockOn.Config.SideAngle+1)
	if b.Locked != 8 {
		t.Errorf("it locked on to %d, want 8", b.Locked)
	}
	b.in.LockOn = true
	b.near("the yaw after letting go", b.run(60).Angles().Yaw, yaw, 1e-6)
	if b.Locked != 0 {
		t.Errorf("a second press left it locked on to %d", b.Locked)
	}
}

func TestAFlickLocksOnToTheNextEnemyOnThatSide(t *testing.T) {
	for pixels, want := range map[float64]uint64{-100: 6, 5: 7, 100: 8} {
		b := newBooth(t, qcam.NewCamera())
		b.LockOn.Enabled, b.Locked = true, 7
		b.in.Enemies = []qcam.Enemy{{Owner: 6, Position: vec{-4, 1, -8}}, {Owner: 7, Position: vec{0, 1, -8}}, {Owner: 8, Position: vec{4, 1, -8}}}
		b.run(30)
		b.in.Mouse[0] = pixels
		if b.run(1); b.Locked != want {
			t.Errorf("a flick of %g pixels locked on to %d, want %d", pixels, b.Locked, want)
		}
	}
}

func TestSwayStaysWithinItsAngleAndThePlayerCanTurnItOff(t *testing.T) {
	b, widest := newBooth(t, qcam.NewCamera()), 0.0
	b.Sway.Enabled, b.Sway.Config.Turn, b.Sway.Config.Frequency = true, 2, 3
	b.after = func() { widest = max(widest, math.Abs(b.view.Angles().Yaw)) }
	b.run(120)
	b.near("the widest yaw", widest, 1.25, 0.75)
	b.Preferences.ShakeScale = 0
	b.near("the yaw with shake off", b.run(1).Angles().Yaw, 0, 1e-9)
}

func TestWhatTheArmCrossesFadesQuicklyAndComesBackSlowly(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.CrossingFade.Enabled = true
	post := b.box(fading, vec{0, 0, 3}, vec{0.3, 9, 0.3})
	if b.run(5); !slices.Equal(b.Fades(), []qcam.Fade{{Owner: post, Amount: 0.8, Goal: 0.8}}) {
		t.Errorf("across the post, the fades are %v", b.Fades())
	}
	b.in.Feet[0] = 1.5
	if b.run(5); len(b.Fades()) != 1 || b.Fades()[0].Amount > 0.7 {
		t.Errorf("just past it, they are %v", b.Fades())
	}
	if b.run(30); len(b.Fades()) != 0 {
		t.Errorf("long past it, they are %v", b.Fades())
	}
}

func TestThePlayerFadesByTheEyesDistanceForItsSize(t *testing.T) {
	for _, size := range []float64{1, 2} {
		b := newBooth(t, qcam.NewCamera())
		b.PlayerFade.Enabled, b.PlayerFade.Config = true, qcam.PlayerFadeConfig{StartDistance: 2, FullDistance: 1, MinOpacity: 0.2}
		b.in.Height, b.in.ScalePivot, b.Arm.Length = size*b.Target.Height, true, size*1.5
		if b.run(10); len(b.Fades()) != 1 || b.Fades()[0].Owner != b.in.Target || math.Abs(b.Fades()[0].Amount-0.4) > 1e-9 {
			t.Errorf("at size %g, the fades are %v", size, b.Fades())
		}
	}
}
