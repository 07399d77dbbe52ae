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
	if _, err := world.Add(collide.Collider{Shape: collide.Box(mgl64.Vec3{2, 9, 1}), Pose: qcam.Pose{Position: mgl64.Vec3{4, 0, 3}}}); err != nil {
		log.Fatal(err)
	}
	// play runs past the pillar, turning a little.
	play := func(rig *qcam.Rig, from, to int) (view qcam.View) {
		for tick := from; tick < to; tick++ {
			in := qcam.RigInput{Feet: mgl64.Vec3{float64(tick) / 12, 0, 0}, Look: qcam.Look{Mouse: mgl64.Vec2{1, 0}}, Aspect: 2}
			view = rig.Update(in, qcam.Scenery{World: &world}, 1.0/60).View
		}
		return view
	}
	rig := qcam.NewRig(qcam.DefaultRigConfig())
	play(&rig, 0, 35)

	saved := rig // assignment copies all of it
	first := play(&rig, 35, 90)
	rig = saved
	second := play(&rig, 35, 90)
	fmt.Printf("same bits: %v, with the arm easing out at %.0f m\n", first == second, second.ArmLength())
}
