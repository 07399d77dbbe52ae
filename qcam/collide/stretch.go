package collide

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// stretched returns the shape with every point multiplied by a matrix.
func (s Shape) stretched(by mgl64.Mat3) (Shape, error) {
	sides := toVec(by.Diag()).abs()
	alongAxes := sameStretch(by, mgl64.Diag3(by.Diag()))
	switch {
	case sameStretch(by, mgl64.Ident3()):
		return s, nil
	case s.kind != KindMesh && alongAxes && sameStretch(mgl64.Diag3(sides.array()), mgl64.Ident3()): // only mirrored
		return s, nil
	case s.kind == KindBox && alongAxes:
		return Shape{kind: KindBox, half: s.half.times(sides)}, nil
	}
	triangles, mirrored := s.surface(), by.Det() < 0
	for i, t := range triangles {
		if mirrored { // the outside stays anticlockwise
			t[1], t[2] = t[2], t[1]
		}
		triangles[i] = Triangle{by.Mul3x1(t[0]), by.Mul3x1(t[1]), by.Mul3x1(t[2])}
	}
	mesh, err := NewMesh(triangles)
	if err != nil {
		return Shape{}, err
	}
	mesh.solid = s.kind != KindMesh || s.mesh.solid
	return mesh.Shape(), nil
}

// surface returns a new list of triangles: a mesh's, a box's, or those of a hull just outside a round shape.
func (s Shape) surface() []Triangle {
	switch s.kind {
	case KindMesh:
		triangles := make([]Triangle, len(s.mesh.triangles))
		for i, t := range s.mesh.triangles {
			triangles[s.mesh.source[i]] = t
		}
		return triangles
	case KindBox:
		return turned([]mgl64.Vec2{{0, -s.half.y}, {1, -s.half.y}, {1, s.half.y}, {0, s.half.y}}, 4, s.half.x, s.half.z)
	}
	const sides = 24
	var outline []mgl64.Vec2
	straight := s.half.y - s.half.x
	for i := range sides / 2 { // corners of a polygon whose edges touch the circle
		sin, cos := math.Sincos(math.Pi * ((float64(i)+0.5)/(sides/2) - 0.5))
		radius := s.half.x / math.Cos(math.Pi/sides)
		outline = append(outline, mgl64.Vec2{radius * cos, radius*sin + math.Copysign(straight, sin)})
	}
	outline = append([]mgl64.Vec2{{0, -s.half.y}}, append(outline, mgl64.Vec2{0, s.half.y})...)
	return turned(outline, sides, 1, 1)
}

// turned spins an outline of (radius, y) points about Y, from the bottom up. The middles of
// its flat sides are at that radius, times a factor along X and one along Z.
func turned(outline []mgl64.Vec2, sides int, x, z float64) (triangles []Triangle) {
	half := math.Pi / float64(sides)
	at := func(p mgl64.Vec2, side int) mgl64.Vec3 {
		sin, cos := math.Sincos(half * float64(2*(side%sides)+1))
		radius := p[0] / math.Cos(half)
		return mgl64.Vec3{x * radius * sin, p[1], z * radius * cos}
	}
	for i, high := range outline[1:] {
		low := outline[i]
		for side := range sides {
			if low[0] > 0 {
				triangles = append(triangles, Triangle{at(low, side), at(low, side+1), at(high, side+1)})
			}
			if high[0] > 0 {
				triangles = append(triangles, Triangle{at(low, side), at(high, side+1), at(high, side)})
			}
		}
	}
	return triangles
}
