// Standalone is the game's camera on your own mesh, with no ECS and no engine.
package main

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// A wall 3 m behind the player, as an engine holds it.
var (
	positions = []float32{-20, 0, 3, 20, 0, 3, 20, 20, 3, -20, 20, 3}
	indices   = []uint16{0, 1, 2, 0, 2, 3}
)

func main() {
	mesh, err := collide.NewIndexedMesh(positions, indices)
	check(err)
	var world collide.World
	_, err = world.Add(collide.Collider{Shape: mesh.Shape()})
	check(err)
	camera, err := profile.Load("guarded") // or the path of a file that you tuned in the game
	check(err)

	// Once a frame:
	in := qcam.CameraInput{Feet: mgl64.Vec3{0, 0, 0}, Mouse: mgl64.Vec2{0, 0}, Aspect: 16.0 / 9}
	view := camera.Update(in, qcam.Scenery{World: &world}, 1.0/60)
	viewMatrix, projection := view.Matrices32(500)

	fmt.Printf("eye %.2f\nview %.2f\nprojection %.2f\n", view.Position, viewMatrix[12:], projection[:6])
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
