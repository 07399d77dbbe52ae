package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func TestTheOrbitTurnsAsThePlayerPrefersAndStopsAtItsLimit(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Preferences.MouseSensitivity, b.Preferences.InvertY = 2, true
	b.in.Mouse = mgl64.Vec2{100, 20}
	b.near("the yaw", b.run(1).Angles().Yaw, -200*b.Orbit.Config.MouseSpeed, 1e-9)
	b.near("the pitch", b.view.Angles().Pitch, 40*b.Orbit.Config.MouseSpeed, 1e-9)
	b.near("the highest pitch", b.run(20).Angles().Pitch, b.Orbit.Config.MaxPitch, 1e-9)
}

func TestTheWheelZoomsAndANewFieldOfViewResetsThat(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.in.Wheel = 2
	b.near("the field of view", b.run(1).FOV, 60-2*b.ZoomSpeed, 1e-9)
	b.in.Wheel, b.Orbit.Config.FOV = 0, 55
	b.near("the new one", b.run(1).FOV, 55, 1e-9)
}

func TestRecentringWaitsThenTurnsBehindThePlayer(t *testing.T) {
	for name, c := range map[string]struct {
		in  qcam.CameraInput
		yaw float64
	}{
		"running left":          {qcam.CameraInput{Velocity: vec{-5, 0, 0}}, 90},
		"creeping":              {qcam.CameraInput{Velocity: vec{-0.5, 0, 0}}, 0},
		"strafing":              {qcam.CameraInput{Velocity: vec{-5, 0, 0}, Strafing: true}, 0},
		"looking about":         {qcam.CameraInput{Velocity: vec{-5, 0, 0}, Mouse: mgl64.Vec2{0, 0.1}}, 0},
		"running at the camera": {qcam.CameraInput{Velocity: vec{-1, 0, 5}}, 0},
	} {
		b := newBooth(t, qcam.NewCamera())
		b.Recentring.Enabled, b.Recentring.Config.Delay, b.Recentring.Config.TurnSpeed = true, 0.5, 300
		b.in, b.in.Aspect = c.in, 2
		b.near(name+", the yaw within the delay", b.run(29).Angles().Yaw, 0, 1e-9)
		b.near(name+", the yaw", b.run(150).Angles().Yaw, c.yaw, 1)
	}
}

func chasing(t *testing.T) *booth {
	b := newBooth(t, qcam.NewCamera())
	b.Chase.Enabled, b.Chase.Config.Lag, b.Chase.Config.Delay = true, 0.1, 0.5
	b.Chase.Config.TurnSpeed = 0
	return b
}

func TestChaseFollowsAHeadingAfterLookInputButNotAnOncomingOne(t *testing.T) {
	b := chasing(t)
	b.in.Facing, b.in.Mouse[1] = vec{-1, 0, 0}, 1
	b.run(1)
	b.in.Mouse[1] = 0
	b.near("the yaw within the delay", b.run(28).Angles().Yaw, 0, 1e-9)
	b.near("the yaw after it", b.run(60).Angles().Yaw, 90, 0.1)

	b = chasing(t)
	b.in.Facing = vec{-0.2, 0, 1}
	b.near("the yaw, facing the vehicle", b.run(60).Angles().Yaw, 0, 1e-9)
}

func TestChaseWidensAndPullsBackWithSpeed(t *testing.T) {
	b := chasing(t)
	config := b.Chase.Config
	b.in.Facing, b.step = vec{0, 0, -1}, vec{0, 0, -config.FullSpeed / 2 * tick}
	b.near("the field of view", b.run(240).FOV, 60+config.Widen/2, 0.05)
	b.near("the arm", b.view.ArmLength(), 6+config.PullBack/2, 0.01)
}

func TestChaseFollowsAWalkOnlyIfAskedTo(t *testing.T) {
	for onFoot, yaw := range map[bool]float64{false: 0, true: 90} {
		b := chasing(t)
		b.Chase.Config.OnFoot, b.step = onFoot, vec{-4 * tick, 0, 0}
		b.near("the yaw", b.run(60).Angles().Yaw, yaw, 0.1)
	}
}

func TestChaseLeavesALockedViewAlone(t *testing.T) {
	locked := func(facing vec) qcam.View {
		b := chasing(t)
		b.LockOn.Enabled, b.Locked, b.in.Facing = true, 7, facing
		b.in.Enemies = []qcam.Enemy{{Owner: 7, Position: vec{0, 1, -8}, Radius: 0.5}}
		b.run(30)
		b.in.LockOn = true // it lets go, and the orbit shows
		b.run(1)
		b.Chase.Enabled = false
		return b.run(60)
	}
	if driving, walking := locked(vec{-1, 0, 0}), locked(vec{}); driving.Pose != walking.Pose {
		t.Errorf("the vehicle turned the view from %v to %v", walking.Angles(), driving.Angles())
	}
}

func TestLookSlowsWithTheZoomOfAiming(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Aim.Enabled, b.Aim.Config.Zoom, b.in.Aim = true, 2, true
	before := b.run(30).Angles().Yaw
	b.in.Mouse[0] = -20
	share := math.Tan(mgl64.DegToRad(15)) / math.Tan(mgl64.DegToRad(30))
	b.near("the turn", b.run(1).Angles().Yaw-before, 20*b.Orbit.Config.MouseSpeed*share, 1e-6)
}

func TestChaseTakesATeleportForNoSpeed(t *testing.T) {
	b := chasing(t)
	b.in.Facing = vec{0, 0, -1}
	b.run(5)
	b.in.Feet = vec{0, 0, -500}
	b.near("the field of view", b.run(3).FOV, 60, 1e-9)
}
