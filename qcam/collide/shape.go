package collide

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// MaxCoordinate is the largest distance from the origin, and the largest size,
// that the package accepts, in metres.
const MaxCoordinate = 1e9

// Kind says which sort of shape a [Shape] is.
type Kind uint8

// The kinds of shape.
const (
	KindNone Kind = iota
	KindBox
	KindSphere
	KindCapsule
	KindMesh
)

// Shape is geometry centred on its own origin. Shapes can be compared with ==.
// The zero Shape has [KindNone] and cannot be added to a world.
type Shape struct {
	kind Kind
	half vec // half the size along each axis
	mesh *Mesh
}

// Box returns a solid box with the given full size.
func Box(size mgl64.Vec3) Shape { return Shape{kind: KindBox, half: toVec(size).scale(0.5)} }

// Sphere returns a solid ball.
func Sphere(radius float64) Shape { return Shape{kind: KindSphere, half: vec{radius, radius, radius}} }

// Capsule returns a solid upright capsule. The height includes both caps.
func Capsule(radius, height float64) Shape {
	return Shape{kind: KindCapsule, half: vec{radius, max(height/2, radius), radius}}
}

// Kind returns the sort of shape.
func (s Shape) Kind() Kind { return s.kind }

// Mesh returns the triangles of a [KindMesh] shape, and nil for any other.
func (s Shape) Mesh() *Mesh { return s.mesh }

// Bounds returns the corners of an axis-aligned box round the shape when it
// stands at pose. It is the tightest one if the pose is not turned.
func (s Shape) Bounds(pose qcam.Pose) (low, high mgl64.Vec3) {
	box := s.localBounds()
	if placed := newFrame(pose.Position, pose.Rotation); placed.turned {
		box = placed.enclose(box)
		return box.low.array(), box.high.array()
	}
	return box.low.array().Add(pose.Position), box.high.array().Add(pose.Position)
}

func (s *Shape) localBounds() bounds {
	if s.kind == KindMesh {
		return s.mesh.bounds
	}
	return bounds{s.half.scale(-1), s.half}
}

func (s *Shape) valid() bool {
	return s.kind != KindNone && min(s.half.x, s.half.y, s.half.z) >= 0 && s.half.size() <= 3*MaxCoordinate
}

// axis returns the ends of the segment at the core of a capsule or a sphere.
func (s *Shape) axis() (a, b vec) {
	reach := s.half.y - s.half.x
	return vec{0, -reach, 0}, vec{0, reach, 0}
}

// contact is the nearest point of a shape to a query, in the shape's frame.
type contact struct {
	distance      float64 // negative inside a solid
	point, normal vec
}

// sweep returns how far a sphere travels before it touches the shape, or miss.
// For a mesh it also returns the triangle.
func (s *Shape) sweep(origin, direction vec, length, radius float64) (distance float64, triangle int32) {
	switch s.kind {
	case KindMesh:
		return s.mesh.sweep(origin, direction, length, radius)
	case KindBox:
		return sweepBox(s.half, origin, direction, length, radius), 0
	default:
		a, b := s.axis()
		return enterCapsule(origin.sub(a), direction, b.sub(a), radius+s.half.x), 0
	}
}

// nearest returns the shape's nearest point to the segment ab. A mesh looks no
// farther than reach, and gives the distance miss if nothing is that near.
func (s *Shape) nearest(a, b vec, reach float64) contact {
	switch s.kind {
	case KindMesh:
		return s.mesh.nearest(a, b, reach)
	case KindBox:
		return nearestOnBox(s.half, a, b)
	default:
		low, high := s.axis()
		onQuery, onAxis := nearestBetweenSegments(a, b, low, high)
		gap := onQuery.sub(onAxis)
		normal := gap.unitOr(vec{1, 0, 0})
		return contact{gap.length() - s.half.x, onAxis.add(normal.scale(s.half.x)), normal}
	}
}
