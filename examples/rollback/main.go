// Rollback saves a camera, runs on, restores it, and gets the same bits.
package main

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func main() {
	var world collide.World
	_, err := world.Add(collide.Collider{Shape: collide.Box(mgl64.Vec3{2, 9, 1}), Pose: qcam.Pose{Position: mgl64.Vec3{4, 0, 3}}})
	check(err)
	// play runs past the pillar, turning a little.
	play := func(camera *qcam.Camera, from, to int) (view qcam.View) {
		for tick := from; tick < to; tick++ {
			in := qcam.CameraInput{Feet: mgl64.Vec3{float64(tick) / 12, 0, 0}, Mouse: mgl64.Vec2{1, 0}, Aspect: 2}
			view = camera.Update(in, qcam.Scenery{World: &world}, 1.0/60).View
		}
		return view
	}
	camera := qcam.NewGuardedCamera()
	play(&camera, 0, 35)

	copied := camera                    // assignment copies all of it
	data, err := camera.MarshalBinary() // for a saved game, or the network
	check(err)
	var restored qcam.Camera
	check(restored.UnmarshalBinary(data))

	first := play(&camera, 35, 90)
	fmt.Printf("the arm is easing out at %.0f m\n", first.ArmLength())
	fmt.Println("same bits from the copy:", play(&copied, 35, 90) == first)
	fmt.Println("same bits from the bytes:", play(&restored, 35, 90) == first)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
