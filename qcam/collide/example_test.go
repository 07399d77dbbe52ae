package collide_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func ExampleWorld_SweepSphere() {
	floor, _ := collide.NewMesh([]collide.Triangle{{{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}}})
	var world collide.World
	_, _ = world.Add(collide.Collider{Shape: floor.Shape(), Owner: 7})
	hit, _ := world.SweepSphere(qcam.SweepBetween(mgl64.Vec3{0, 2, 0}, mgl64.Vec3{0, -2, 0}, 0.5), qcam.Filter{})
	fmt.Println(hit.Distance, hit.Normal.Y(), hit.Owner)
	// Output: 1.5 1 7
}

func ExampleWorld_Move() {
	var world collide.World
	crate, _ := world.Add(collide.Collider{Shape: collide.Box(mgl64.Vec3{2, 2, 2})})
	_ = world.Move(crate, qcam.Pose{Position: mgl64.Vec3{5, 0, 0}})
	hit, _ := world.Closest(mgl64.Vec3{}, 10, qcam.Filter{})
	fmt.Println(hit.Distance)
	// Output: 4
}
