// Package solid makes the triangles of simple closed shapes, wound
// anticlockwise as seen from outside.
package solid

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// Face is a flat convex polygon.
type Face []mgl64.Vec3

// Triangles cuts faces into fans.
func Triangles(faces []Face) (triangles []collide.Triangle) {
	for _, face := range faces {
		for i := 2; i < len(face); i++ {
			triangles = append(triangles, collide.Triangle{face[0], face[i-1], face[i]})
		}
	}
	return triangles
}

// Of returns the faces of a box, or those inscribed in a sphere or a capsule
// with the given number of sides. A mesh has none.
func Of(shape collide.Shape, sides int) []Face {
	_, half := shape.Bounds(qcam.Pose{})
	switch shape.Kind() {
	case collide.KindBox:
		return Box(half.Mul(-1), half)
	case collide.KindSphere, collide.KindCapsule:
		var outline []mgl64.Vec2
		rings, straight := max(sides/4, 1), half[1]-half[0]
		for i := -rings; i <= rings; i++ {
			sin, cos := math.Sincos(math.Pi / 2 * float64(i) / float64(rings))
			if i == 0 && straight > 0 {
				outline = append(outline, mgl64.Vec2{half[0], -straight})
			}
			outline = append(outline, mgl64.Vec2{half[0] * cos, half[0]*sin + math.Copysign(straight, float64(i))})
		}
		outline[0][0], outline[len(outline)-1][0] = 0, 0
		return Lathe(outline, sides)
	default:
		return nil
	}
}

// Box returns the six faces between two corners.
func Box(low, high mgl64.Vec3) []Face {
	return prism([]mgl64.Vec2{{high[2], low[1]}, {high[2], high[1]}, {low[2], high[1]}, {low[2], low[1]}}, low[0], high[0])
}

// Ramp stands on the origin and rises toward −Z.
func Ramp(size mgl64.Vec3) []Face {
	return prism([]mgl64.Vec2{{size[2] / 2, 0}, {-size[2] / 2, size[1]}, {-size[2] / 2, 0}}, -size[0]/2, size[0]/2)
}

// Stairs stand on the origin and rise toward −Z.
func Stairs(size mgl64.Vec3, steps int) (faces []Face) {
	x, back := size[0]/2, -size[2]/2
	for i := range steps {
		share, next := float64(i)/float64(steps), float64(i+1)/float64(steps)
		near, far, low, high := -back-share*size[2], -back-next*size[2], share*size[1], next*size[1]
		faces = append(faces,
			Face{{-x, low, near}, {x, low, near}, {x, high, near}, {-x, high, near}},
			Face{{-x, high, near}, {x, high, near}, {x, high, far}, {-x, high, far}},
			Face{{x, 0, near}, {x, 0, far}, {x, high, far}, {x, high, near}},
			Face{{-x, 0, far}, {-x, 0, near}, {-x, high, near}, {-x, high, far}})
	}
	return append(faces,
		Face{{x, 0, back}, {-x, 0, back}, {-x, size[1], back}, {x, size[1], back}},
		Face{{-x, 0, back}, {x, 0, back}, {x, 0, -back}, {-x, 0, -back}})
}

// prism stretches a convex outline of (z, y) points along X.
func prism(outline []mgl64.Vec2, left, right float64) (faces []Face) {
	var leftEnd, rightEnd Face
	for i, p := range outline {
		q, mirrored := outline[(i+1)%len(outline)], outline[len(outline)-1-i]
		faces = append(faces, Face{{left, p[1], p[0]}, {right, p[1], p[0]}, {right, q[1], q[0]}, {left, q[1], q[0]}})
		leftEnd, rightEnd = append(leftEnd, mgl64.Vec3{left, p[1], p[0]}), append(rightEnd, mgl64.Vec3{right, mirrored[1], mirrored[0]})
	}
	return append(faces, leftEnd, rightEnd)
}

// Lathe turns an outline of (radius, y) points, from the bottom up, about Y.
func Lathe(outline []mgl64.Vec2, sides int) (faces []Face) {
	at := func(p mgl64.Vec2, side int) mgl64.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(side%sides) / float64(sides))
		return mgl64.Vec3{p[0] * sin, p[1], p[0] * cos}
	}
	for i := 1; i < len(outline); i++ {
		low, high := outline[i-1], outline[i]
		for side := range sides {
			face := Face{at(low, side), at(low, side+1), at(high, side+1), at(high, side)}
			if low[0] == 0 {
				face = face[1:]
			} else if high[0] == 0 {
				face = face[:3]
			}
			faces = append(faces, face)
		}
	}
	return faces
}
