package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// triangulate cuts a polygon of n corners, convex or not, into n − 2 triangles
// with its winding, by clipping ears. A convex one becomes a fan from its first corner.
func triangulate(corners []mgl64.Vec3, emit func(collide.Triangle)) {
	if len(corners) == 3 {
		emit(collide.Triangle(corners))
		return
	}
	flat := flatten(corners)
	left := make([]int, len(corners))
	for i := range left {
		left[i] = i
	}
	for at, tried := 1, 0; len(left) > 2; {
		at %= len(left)
		a, b, c := left[(at+len(left)-1)%len(left)], left[at], left[(at+1)%len(left)]
		if tried < len(left) && !isEar(flat, left, a, b, c) {
			at, tried = at+1, tried+1
			continue
		}
		emit(collide.Triangle{corners[a], corners[b], corners[c]})
		left = slices.Delete(left, at, at+1)
		// A polygon with no ear is flat or crosses itself; the rest of it becomes a fan.
		if tried <= len(left) {
			tried = 0
		}
	}
}

// flatten drops the axis that the polygon faces most, leaving it anticlockwise.
func flatten(corners []mgl64.Vec3) []mgl64.Vec2 {
	var normal mgl64.Vec3
	for i := 2; i < len(corners); i++ {
		normal = normal.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
	}
	facing := 0
	for k := range normal {
		if math.Abs(normal[k]) > math.Abs(normal[facing]) {
			facing = k
		}
	}
	u, v := (facing+1)%3, (facing+2)%3
	if normal[facing] < 0 {
		u, v = v, u
	}
	flat := make([]mgl64.Vec2, len(corners))
	for i, corner := range corners {
		flat[i] = mgl64.Vec2{corner[u] - corners[0][u], corner[v] - corners[0][v]}
	}
	return flat
}

func isEar(flat []mgl64.Vec2, left []int, ia, ib, ic int) bool {
	a, b, c := flat[ia], flat[ib], flat[ic]
	if turn(a, b, c) <= 0 {
		return false
	}
	for _, i := range left {
		// A corner may stand twice, where a cut leads to a hole.
		if p := flat[i]; p != a && p != b && p != c && turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 {
			return false
		}
	}
	return true
}

func turn(a, b, c mgl64.Vec2) float64 { return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0]) }
