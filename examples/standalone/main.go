// Standalone is a guarded camera on your own triangles, with no ECS and no engine.
package main

import (
	"fmt"
	"log"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

func main() {
	wall, err := collide.NewMesh([]collide.Triangle{{{-20, 0, 3}, {20, 0, 3}, {0, 20, 3}}})
	var world collide.World
	if err == nil {
		_, err = world.Add(collide.Collider{Shape: wall.Shape()})
	}
	if err != nil {
		log.Fatal(err)
	}
	rig := qcam.NewRig(qcam.DefaultRigConfig())

	// Once a frame, with the player's feet and the mouse in the input:
	view := rig.Update(qcam.RigInput{Aspect: 16.0 / 9}, qcam.Scenery{World: &world}, 1.0/60)
	viewMatrix, projection := view.ViewMatrix(), view.ProjectionMatrix(500)
	fmt.Printf("eye %.2f\nview %.2f\nprojection %.2f\n", view.Position, viewMatrix.Col(3), projection.Diag())
}
