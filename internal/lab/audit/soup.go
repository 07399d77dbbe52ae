package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/qcam/collide"
)

// soup is triangles under a plain tree of boxes. It is written apart from
// package collide on purpose: a fault there must not hide itself here.
type soup struct {
	low, high   mgl64.Vec3
	triangles   []collide.Triangle // of a leaf
	left, right *soup
}

func soupOf(shape collide.Shape) *soup {
	const sides = 32 // of round shapes, which are then within 1% of their radius
	triangles := solid.Triangles(solid.Of(shape, sides))
	if mesh := shape.Mesh(); mesh != nil {
		mesh.Cull(nil, func(_ int, t *collide.Triangle) { triangles = append(triangles, *t) })
	}
	return newSoup(triangles)
}

func newSoup(triangles []collide.Triangle) *soup {
	s := &soup{low: triangles[0][0], high: triangles[0][0]}
	for i := range triangles {
		s.low, s.high = enclose(s.low, s.high, triangles[i][:]...)
	}
	if len(triangles) <= 12 {
		s.triangles = triangles
		return s
	}
	size := s.high.Sub(s.low)
	axis := slices.Index(size[:], slices.Max(size[:]))
	slices.SortFunc(triangles, func(a, b collide.Triangle) int {
		return cmp.Compare(a[0][axis]+a[1][axis]+a[2][axis], b[0][axis]+b[1][axis]+b[2][axis])
	})
	s.left, s.right = newSoup(triangles[:len(triangles)/2]), newSoup(triangles[len(triangles)/2:])
	return s
}

func enclose(low, high mgl64.Vec3, points ...mgl64.Vec3) (mgl64.Vec3, mgl64.Vec3) {
	for _, p := range points {
		for k := range p {
			low[k], high[k] = min(low[k], p[k]), max(high[k], p[k])
		}
	}
	return low, high
}

// any reports whether a triangle in a box that reaches into low..high passes a test.
func (s *soup) any(low, high *mgl64.Vec3, test func(*collide.Triangle) bool) bool {
	for k := range 3 {
		if s.low[k] > high[k] || s.high[k] < low[k] {
			return false
		}
	}
	if s.left != nil {
		return s.left.any(low, high, test) || s.right.any(low, high, test)
	}
	for i := range s.triangles {
		if test(&s.triangles[i]) {
			return true
		}
	}
	return false
}

// cuts reports whether a triangle meets the segment ab.
func (s *soup) cuts(a, b mgl64.Vec3) bool {
	way := b.Sub(a)
	low, high := enclose(a, a, b)
	return s.any(&low, &high, func(t *collide.Triangle) bool { return crosses(t, a, way) })
}

// crosses reports whether a triangle meets the segment from a to a+way.
func crosses(t *collide.Triangle, a, way mgl64.Vec3) bool {
	p, q, r := t[0].Sub(a), t[1].Sub(a), t[2].Sub(a)
	u, v, w := way.Dot(q.Cross(r)), way.Dot(r.Cross(p)), way.Dot(p.Cross(q))
	if min(u, v, w) < 0 && max(u, v, w) > 0 || math.Abs(u+v+w) < 1e-14 {
		return false
	}
	along := p.Dot(q.Cross(r)) / (u + v + w)
	return along >= 0 && along <= 1
}

// touches reports whether a triangle reaches into the pyramid from an apex to a rectangle.
func (s *soup) touches(apex mgl64.Vec3, base [4]mgl64.Vec3) bool {
	low, high := enclose(apex, apex, base[:]...)
	return s.any(&low, &high, func(t *collide.Triangle) bool {
		var first, second [12]mgl64.Vec3
		polygon, spare := append(first[:0], t[:]...), second[:0]
		inside := base[0].Add(base[2]).Add(apex).Mul(1.0 / 3)
		for _, face := range [5][3]mgl64.Vec3{{apex, base[0], base[1]}, {apex, base[1], base[2]}, {apex, base[2], base[3]}, {apex, base[3], base[0]}, {base[0], base[1], base[2]}} {
			normal := face[1].Sub(face[0]).Cross(face[2].Sub(face[0]))
			polygon, spare = keepSide(spare[:0], polygon, face[0], normal.Mul(normal.Dot(inside.Sub(face[0])))), polygon
			if len(polygon) == 0 {
				return false
			}
		}
		return true
	})
}

// keepSide appends the part of a polygon that lies where normal points from a point.
func keepSide(kept, polygon []mgl64.Vec3, point, normal mgl64.Vec3) []mgl64.Vec3 {
	for i, p := range polygon {
		q := polygon[(i+1)%len(polygon)]
		hp, hq := p.Sub(point).Dot(normal), q.Sub(point).Dot(normal)
		if hp >= 0 {
			kept = append(kept, p)
		}
		if hp*hq < 0 {
			kept = append(kept, p.Add(q.Sub(p).Mul(hp/(hp-hq))))
		}
	}
	return kept
}

// holds reports whether a point is inside a convex soup that is centred on the origin.
func (s *soup) holds(point mgl64.Vec3) bool {
	low, high := enclose(s.low, s.high, point)
	return low == s.low && high == s.high && !s.cuts(mgl64.Vec3{1e-7, 2e-7, 3e-7}, point)
}
