package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func farMode(guarding qcam.Guarding) qcam.ModeSpec {
	shot := qcam.Shot{Pose: qcam.Pose{Position: vec{0, 2, 40}, Rotation: qcam.Angles{Yaw: 90}.Rotation()}, FOV: 50}
	return qcam.ModeSpec{ID: "mine", Priority: 70, Active: true, Shot: shot, BlendTime: 1, Guarding: guarding}
}

func TestAModeSaysHowItIsGuarded(t *testing.T) {
	walls := boxes(vec{0, 0, 20.5}, vec{90, 90, 1}, vec{0, 0, 40.55}, vec{90, 90, 1}) // the second is 5 cm from the eye
	for guarding, wantZ := range map[qcam.Guarding]float64{qcam.GuardFromTarget: 19.86, qcam.GuardLensOnly: 39.91, qcam.Unguarded: 40} {
		c := qcam.NewGuardedCamera()
		if err := c.Submit(farMode(guarding)); err != nil {
			t.Fatal(err)
		}
		if view := c.Update(qcam.CameraInput{Aspect: 16.0 / 9}, walls, tick); math.Abs(view.Position[2]-wantZ) > 0.01 {
			t.Errorf("guarding %d: the eye is at %v, want z = %g", guarding, view.Position, wantZ)
		}
	}
}

func TestABlendToAFreeModeAndBackJumpsAtNeitherEnd(t *testing.T) {
	wall, c, mode := boxes(vec{0, 0, 2.5}, vec{9, 9, 1}), qcam.NewGuardedCamera(), farMode(qcam.GuardLensOnly)
	mode.Position = vec{0, 3, -10}
	last := c.Update(qcam.CameraInput{Aspect: 2}, wall, tick).Position
	start := last
	for n := range 240 {
		mode.Active = n < 120
		_ = c.Submit(mode)
		view := c.Update(qcam.CameraInput{Aspect: 2}, wall, tick)
		if step := view.Position.Sub(last).Len(); step > 1.3 || step > 0.1 && (n == 0 || n == 59 || n == 120 || n == 143) {
			t.Errorf("on tick %d the eye moved %.2f m", n, step)
		}
		last = view.Position
	}
	if last.Sub(start).Len() > 1e-6 {
		t.Errorf("it came back to %v, not %v", last, start)
	}
}

func TestAModeSaysWhatForwardMeans(t *testing.T) {
	for walking, want := range map[qcam.Walking]vec{
		qcam.WalkByOrbit: {0, 0, -1}, qcam.WalkAiming: {0, 0, -1}, qcam.WalkByView: {0, 0, 1}, qcam.WalkHeld: {-1, 0, 0},
	} {
		c, mode, in := qcam.NewGuardedCamera(), farMode(qcam.Unguarded), qcam.CameraInput{Aspect: 2}
		mode.Walking = walking
		var got qcam.Steering
		for _, yaw := range []float64{90, 180} { // the mode turns while forward is held
			mode.Rotation = qcam.Angles{Yaw: yaw}.Rotation()
			_ = c.Submit(mode)
			got = c.Steer(mgl64.Vec2{0, 1}, in, tick)
		}
		if got.Move.Sub(want).Len() > 1e-9 || got.Strafe != (walking == qcam.WalkAiming) {
			t.Errorf("walking %d: got %+v", walking, got)
		}
	}
}

func TestAWideGuardMarginPopsNoMoreThanTheDefault(t *testing.T) {
	pops := func(margin float64) (count int) {
		y, c, last := newYard(qcam.Space{}, vec{}), qcam.NewGuardedCamera(), 0.0
		c.Guard.Config.Margin, c.Zones.Enabled = margin, false
		for n := range 6 * yardTicks {
			in := y.input(n)
			in.Aim, in.LockOn, in.Mouse[0] = false, false, 12*math.Sin(float64(n)/170)
			length := c.Update(in, y.scenery(), tick).ArmLength()
			if n > 0 && math.Abs(length-last) > 0.5 {
				count++
			}
			last = length
		}
		return count
	}
	if wide, usual := pops(0.2), pops(0.005); wide > usual+1 {
		t.Errorf("%d pops, against %d", wide, usual)
	}
}
