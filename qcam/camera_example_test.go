package qcam_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func ExampleCamera() {
	camera := qcam.NewGuardedCamera()
	view := camera.Update(qcam.CameraInput{Feet: mgl64.Vec3{1, 0, 0}, Aspect: 16.0 / 9}, qcam.Scenery{}, 1.0/60)
	fmt.Printf("%.1f\n", view.Position)
	// Output: [1.0 3.0 5.8]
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
