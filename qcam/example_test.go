package qcam_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// wall stands 3 m behind the origin.
var wall = boxes(vec{0, 0, 3.5}, vec{20, 20, 1})

func ExampleGuard() {
	chest := mgl64.Vec3{0, qcam.ChestHeight, 0}
	view := qcam.View{Shot: qcam.ArmShot(chest, qcam.Angles{}, 6, 60), Aspect: 16.0 / 9, Near: 0.1}
	safe := qcam.Guard(qcam.DefaultGuardConfig(), view, chest, wall)
	fmt.Printf("%.2f m, issues: %v\n", safe.ArmLength(), safe.Issues)
	// Output: 2.84 m, issues: []
}

func ExampleSweepArm() {
	arm, orbit := qcam.DefaultArmConfig(), qcam.NewOrbit(qcam.DefaultOrbitConfig())
	orbit.Update(qcam.DefaultOrbitConfig(), qcam.Look{Mouse: mgl64.Vec2{0, -100}}, 1.0/60) // look level
	shot, _, blocked := qcam.SweepArm(arm, qcam.ArmShot(arm.Offset, orbit.Angles, arm.Length, orbit.FOV), wall)
	fmt.Printf("%.2f %v\n", shot.ArmLength(), blocked)
	// Output: 2.68 true
}

func ExampleEvaluateSpringArm() {
	state := qcam.SpringArmState{DesiredLocation: mgl64.Vec3{0, 0, 5}, CurrentArmLength: 5, FOV: 60}
	e := qcam.EvaluateSpringArm(qcam.DefaultSpringArmConfig(), state, []qcam.TraceHit{{Blocking: true, Distance: 2}}, 0.02)
	fmt.Println(e.TargetLength, e.AdjustedLength, e.BuildMode("mine", 5, true).Active)
	// Output: 1.9 4.4 true
}

func ExampleEvaluateCollisionAvoidance() {
	eye := mgl64.Vec3{0, 0, 5}
	state := qcam.CollisionAvoidanceState{DesiredLocation: eye, CurrentLocation: eye, FOV: 60}
	hedge := qcam.Obstacle{ID: 7, SupportsTransparency: true, ClosestPoint: mgl64.Vec3{1, 0, 5}, DistanceFromPivot: 5, Opacity: 1}
	e := qcam.EvaluateCollisionAvoidance(qcam.DefaultCollisionAvoidanceConfig(), state, []qcam.Obstacle{hedge}, 0.02, nil)
	fmt.Printf("%d fades to %.1f\n", e.Occluders[0].ID, e.Occluders[0].TargetOpacity)
	// Output: 7 fades to 0.6
}

func ExampleManager() {
	var manager qcam.Manager
	_ = manager.Submit(qcam.ModeSpec{ID: "follow", Active: true, Shot: qcam.ArmShot(vec{}, qcam.Angles{}, 6, 60)})
	manager.Update(0)
	_ = manager.Submit(qcam.ModeSpec{ID: "close", Priority: 1, Active: true, Shot: qcam.ArmShot(vec{}, qcam.Angles{Yaw: 90}, 2, 40), BlendTime: 1})
	shot, _ := manager.Update(0.5)
	fmt.Printf("%.0f° at %.0f m\n", shot.Angles().Yaw, shot.ArmLength())
	// Output: 45° at 4 m
}

func ExampleLookAhead() {
	var ahead qcam.LookAhead
	view := viewOf(vec{}, qcam.Angles{}, 6)
	ahead.Update(qcam.DefaultLookAheadConfig(), view, vec{}, false, wall, 0)
	for range 60 { // the wall is gone
		ahead.Update(qcam.DefaultLookAheadConfig(), view, vec{}, false, qcam.Scenery{}, 1.0/60)
	}
	fmt.Println(ahead.Length)
	// Output: 6
}

func ExampleShoulder() {
	shoulder := qcam.Shoulder{Left: true}
	shot := shoulder.Update(qcam.DefaultShoulderConfig(), qcam.ArmShot(vec{}, qcam.Angles{}, 2.5, 60), vec{}, wall, 1.0/60)
	fmt.Println(shot.Pivot.X())
	// Output: -0.6
}

func ExampleLockOn() {
	c, view := qcam.DefaultLockOnConfig(), viewOf(vec{}, qcam.Angles{}, 2)
	enemies := []qcam.Enemy{{Position: vec{0, 0, 9}}, {Position: vec{-4, 0, -4}}}
	var lock qcam.LockOn
	shot, holds := lock.Update(c, view, vec{}, enemies[qcam.PickEnemy(c, view, vec{}, enemies, wall)], wall, 5)
	fmt.Printf("%.0f° %v\n", shot.Angles().Yaw, holds)
	// Output: 55° true
}

func ExampleFraming() {
	var framing qcam.Framing
	fighters := []qcam.Subject{{Position: vec{-4, 0, 0}, Radius: 1, Weight: 1}, {Position: vec{6, 0, 0}, Radius: 1, Weight: 1}}
	shot, _ := framing.Update(qcam.DefaultFramingConfig(), fighters, 16.0/9, qcam.Scenery{}, 1.0/60)
	fmt.Printf("%v from %.1f m\n", shot.Pivot, shot.ArmLength())
	// Output: [1 0 0] from 11.6 m
}

func ExampleZoneTracker() {
	var zones qcam.ZoneTracker
	for _, distance := range []float64{0.2, -0.1, 0.2, 0.7} {
		fmt.Print(zones.Update(qcam.DefaultZoneConfig(), []qcam.NearbyZone{{ID: 4, Distance: distance}}))
	}
	// Output: 0440
}

func ExampleShake() {
	var shake qcam.Shake
	still := qcam.ArmShot(vec{}, qcam.Angles{}, 6, 60)
	shake.Add(qcam.Impulse{Strength: 1, Seed: 1})
	fmt.Println(shake.Update(qcam.DefaultShakeConfig(), still, 0.05) == still, shake.Update(qcam.DefaultShakeConfig(), still, 1) == still)
	// Output: false true
}
