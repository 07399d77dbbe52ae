// Package solidtest makes one of each solid shape, for the tests of what moves among them.
package solidtest

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/qcam/collide"
)

// Sample is a shape whose base is Lift metres below its origin.
type Sample struct {
	Name  string
	Shape collide.Shape
	Lift  float64
}

// Samples returns every kind of solid, of a width and a height in metres. The sphere takes only the width.
func Samples(width, height float64) []Sample {
	size, r := mgl64.Vec3{width, height, width}, width/2
	block := solid.Triangles(solid.Box(mgl64.Vec3{-r, 0, -r}, mgl64.Vec3{r, height, r}))
	filled := func(faces []solid.Face) collide.Shape { return must(collide.NewSolidMesh(solid.Triangles(faces))) }
	return []Sample{
		{"box", collide.Box(size), height / 2},
		{"sphere", collide.Sphere(r), r},
		{"capsule", collide.Capsule(r, height), max(height/2, r)},
		{"cylinder", filled(solid.Lathe([]mgl64.Vec2{{}, {r, 0}, {r, height}, {0, height}}, 12)), 0},
		{"cone", filled(solid.Lathe([]mgl64.Vec2{{}, {r, 0}, {0, height}}, 12)), 0},
		{"ramp", filled(solid.Ramp(size)), 0},
		{"stairs", filled(solid.Stairs(size, 8)), 0},
		{"model", Model(block), 0},
	}
}

// Model returns triangles as a model file gives them, with no word on what is inside.
func Model(triangles []collide.Triangle) collide.Shape { return must(collide.NewMesh(triangles)) }

// InsideOut returns a model of a box on the origin whose faces look inward.
func InsideOut(size mgl64.Vec3) collide.Shape {
	triangles := solid.Triangles(solid.Box(mgl64.Vec3{-size[0] / 2, 0, -size[2] / 2}, mgl64.Vec3{size[0] / 2, size[1], size[2] / 2}))
	for i, t := range triangles {
		triangles[i] = collide.Triangle{t[0], t[2], t[1]}
	}
	return Model(triangles)
}

// Sheet returns a level square with no thickness, 200 m wide.
func Sheet() collide.Shape {
	return Model(solid.Triangles([]solid.Face{{{-100, 0, -100}, {-100, 0, 100}, {100, 0, 100}, {100, 0, -100}}}))
}

func must(mesh *collide.Mesh, err error) collide.Shape {
	if err != nil {
		panic(err)
	}
	return mesh.Shape()
}
