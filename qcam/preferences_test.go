package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func TestAutoTurnScalesRecentringAndChasing(t *testing.T) {
	for cut, share := range map[float64]float64{0: 1, 0.5: 0.5, 1: 0, 7: 0, math.NaN(): 1} {
		b := newBooth(t, qcam.NewCamera())
		b.Preferences.AutoTurnCut, b.Recentring.Enabled, b.Recentring.Config.Delay = cut, true, 0
		b.in.Velocity = vec{-4, 0, 0}
		from := b.run(30).Angles().Yaw
		b.near("half a second of recentring", b.run(30).Angles().Yaw-from, 30*share, 1e-6)

		b = chasing(t)
		b.Preferences.AutoTurnCut, b.in.Facing, b.step = cut, vec{-1, 0, 0}, vec{-0.3, 0, 0}
		b.near("the yaw after one lag", b.run(6).Angles().Yaw, 90*(1-math.Exp(-share)), 1e-6)
		b.near("the widening", b.run(600).FOV, 60+12*share, 0.01)
	}
}

func TestExtraDistanceEasesAndStopsAtAWall(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.wallAt(10)
	last := b.run(1)
	b.Preferences.ExtraDistance, b.Preferences.ExtraFOV = 0.5, 20
	b.after = func() {
		if b.view.ArmLength()-last.ArmLength() > 1 || b.view.FOV-last.FOV > 7 || b.view.Position.Z() > 9.7 {
			t.Fatalf("the view went from %+v to %+v", last, b.view)
		}
		last = b.view
	}
	b.near("the arm", b.run(20).ArmLength(), 9, 1e-9)
	b.near("the field of view", b.view.FOV, 80, 0)
	b.Preferences.ExtraDistance = 1
	b.near("the arm at the wall", b.run(20).ArmLength(), 9.68, 1e-6)
}

func TestVerticalLookScalesMouseAndFullStickAndLeavesYaw(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Preferences.ExtraVerticalLook, b.Preferences.ExtraFOV, b.Preferences.LookFollowsZoom = 1, 30, true
	b.run(1)
	b.in.Mouse = mgl64.Vec2{10, 10}
	b.near("the mouse's pitch", b.run(1).Angles().Pitch, -3, 1e-9)
	b.near("its yaw", b.view.Angles().Yaw, -1.5, 1e-9)
	b.in.Mouse, b.in.Stick = mgl64.Vec2{}, mgl64.Vec2{0, 1}
	b.near("the stick's pitch", b.run(1).Angles().Pitch, -8, 1e-9)
}

func TestAFlickCanBeIgnored(t *testing.T) {
	for ignore, want := range map[bool]uint64{false: 2, true: 1} {
		b := newBooth(t, qcam.NewGuardedCamera())
		b.Preferences.IgnoreFlicks = ignore
		b.in.Enemies = []qcam.Enemy{{Owner: 1, Position: vec{0, 1, -8}, Radius: 1}, {Owner: 2, Position: vec{4, 1, -8}, Radius: 1}}
		b.run(1)
		b.in.LockOn = true
		b.run(30)
		b.in.Stick[0] = 1
		if b.run(10); b.Locked != want {
			t.Errorf("ignoring flicks %v, it is locked on %d", ignore, b.Locked)
		}
	}
}

func TestRecentreSwingsSmoothlyBehindTheTarget(t *testing.T) {
	for name, face := range map[string]func(*booth){
		"front":   func(b *booth) { b.in.Front = vec{-1, 0, 0} },
		"vehicle": func(b *booth) { b.in.Facing = vec{-1, 0, 0} },
		"walked":  func(b *booth) { b.step = vec{-0.05, 0, 0}; b.run(5); b.step = vec{} },
	} {
		b := newBooth(t, qcam.NewCamera())
		b.Preferences.AutoTurnCut = 1
		face(b)
		b.run(2)
		b.Orbit.State.Pitch, b.in.Recentre = -30, true
		yaw := 0.0
		b.after = func() {
			b.near(name+": a tick's turn", b.view.Angles().Yaw-yaw, 2.6, 2.61)
			yaw = b.view.Angles().Yaw
		}
		b.near(name+": the yaw", b.run(40).Angles().Yaw, 90, 1e-9)
		b.near(name+": the pitch", b.view.Angles().Pitch, 0, 1e-9)
	}
}

func TestLookingCancelsRecentre(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.in.Front, b.in.Recentre = vec{-1, 0, 0}, true
	yaw := b.run(10).Angles().Yaw
	b.in.Mouse[1] = 1
	b.run(1)
	b.in.Mouse[1] = 0
	if b.near("the yaw", b.run(60).Angles().Yaw, yaw, 1e-9); yaw < 10 {
		t.Errorf("it had turned only %g°", yaw)
	}
}
