package qcam_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// The agile camera behind a player who runs along a wall.
func ExampleCamera() {
	var world collide.World // or your own physics, as a qcam.World
	wall := collide.Collider{Shape: collide.Box(mgl64.Vec3{40, 20, 1}), Pose: qcam.Pose{Position: mgl64.Vec3{0, 0, 3.5}}}
	if _, err := world.Add(wall); err != nil {
		log.Fatal(err)
	}
	camera := qcam.NewAgileCamera()
	for frame := range 3 {
		in := qcam.CameraInput{Feet: mgl64.Vec3{float64(frame) / 10, 0, 0}, Aspect: 16.0 / 9}
		view := camera.Update(in, qcam.Scenery{World: &world}, 1.0/60)
		fmt.Printf("eye at %.1f\n", view.Position) // draw with view.Matrices32
	}
	// Output:
	// eye at [0.0 2.1 2.9]
	// eye at [0.1 2.1 2.9]
	// eye at [0.1 2.1 2.9]
}

func ExampleCameraInput() {
	camera := qcam.NewAgileCamera()
	in := qcam.CameraInput{Feet: mgl64.Vec3{1, 0, 0}, Aspect: 16.0 / 9} // all that is required
	before := camera.Update(in, qcam.Scenery{}, 1.0/60)
	in.Mouse = mgl64.Vec2{200, 0} // pixels to the right since the last frame
	after := camera.Update(in, qcam.Scenery{}, 1.0/60)
	fmt.Printf("turned %.0f° to the right\n", before.Angles().Yaw-after.Angles().Yaw)
	// Output: turned 30° to the right
}

// The filter lets the camera pass through the player's own collider.
func ExampleScenery() {
	const player = 1
	var world collide.World
	if _, err := world.Add(collide.Collider{Shape: collide.Box(mgl64.Vec3{1, 4, 1}), Owner: player}); err != nil {
		log.Fatal(err)
	}
	scenery := qcam.Scenery{World: &world, Filter: qcam.Filter{Ignore: []uint64{player}}}
	camera := qcam.NewAgileCamera()
	view := camera.Update(qcam.CameraInput{Aspect: 16.0 / 9}, scenery, 1.0/60)
	fmt.Printf("the arm is %.0f m long\n", view.ArmLength())
	// Output: the arm is 6 m long
}

// Package collide has a World. For one over another physics engine, see examples/ownphysics.
func ExampleWorld() {
	var colliders collide.World
	if _, err := colliders.Add(collide.Collider{Shape: collide.Box(mgl64.Vec3{2, 2, 2})}); err != nil {
		log.Fatal(err)
	}
	var world qcam.World = &colliders
	from := mgl64.Vec3{0, 0, 5}
	swept, _ := world.SweepSphere(qcam.SweepBetween(from, mgl64.Vec3{}, 0.5), qcam.Filter{})
	nearest, _ := world.Closest(from, 10, qcam.Filter{})
	fmt.Printf("the sphere travels %.1f m; the box is %.1f m away\n", swept.Distance, nearest.Distance)
	// Output: the sphere travels 3.5 m; the box is 4.0 m away
}

func ExampleView() {
	camera := qcam.NewAgileCamera()
	view := camera.Update(qcam.CameraInput{Aspect: 16.0 / 9}, qcam.Scenery{}, 1.0/60).View
	viewMatrix, projection := view.Matrices32(500) // column-major; the far plane is at 500 m
	fmt.Printf("%.0f°, near plane at %.1f m\n", view.FOV, view.Near)
	fmt.Printf("translation %.1f, vertical scale %.2f\n", viewMatrix[13:15], projection[5])
	// Output:
	// 60°, near plane at 0.1 m
	// translation [-1.4 -6.4], vertical scale 1.73
}

func ExampleSpace() {
	camera := qcam.NewGuardedCamera()
	camera.Space = qcam.Space{UnitsPerMetre: 100, Up: mgl64.Vec3{0, 0, 1}, Forward: mgl64.Vec3{1, 0, 0}, LeftHanded: true}
	view := camera.Update(qcam.CameraInput{Feet: mgl64.Vec3{0, 100, 0}, Aspect: 16.0 / 9}, qcam.Scenery{}, 1.0/60)
	fmt.Printf("%.0f, near %.0f\n", view.Position, view.Near)
	// Output: [-580 100 295], near 10
}

func ExampleCamera_Submit() {
	camera := qcam.NewGuardedCamera()
	overlook := qcam.ModeSpec{
		ID: "overlook", Priority: qcam.FramingPriority + 1, Active: true, BlendTime: 0.5,
		Shot:     qcam.Shot{Pose: qcam.Pose{Position: mgl64.Vec3{-40, 5, 1}, Rotation: qcam.Angles{Yaw: -90}.Rotation()}, FOV: 40},
		Guarding: qcam.GuardLensOnly, Walking: qcam.WalkHeld, Steady: true,
	}
	if err := camera.Submit(overlook); err != nil {
		log.Fatal(err)
	}
	in := qcam.CameraInput{Aspect: 16.0 / 9}
	view := camera.Update(in, qcam.Scenery{}, 1.0/60)
	fmt.Printf("eye %.0f, forward has x = %.0f\n", view.Position, camera.Steer(mgl64.Vec2{0, 1}, in, 1.0/60).Move.X())
	// Output: eye [-40 5 1], forward has x = 1
}
