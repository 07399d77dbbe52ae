package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	floorNormal = 0.7 // the least Y of the normal of a face on which props slide: about 45°
	wallNormal  = 0.1 // below this, only a face's top edge can hold a prop
)

// footprint is the column over and under a prop. In its frame, the prop's base
// is at height 0, and Y points toward the prop from the surfaces looked for.
type footprint struct {
	base qcam.Pose  // turned upside down to look for a ceiling
	half [3]float64 // metres along X and Z
}

// window is the heights, from a footprint's base, at which a surface counts.
type window struct {
	low, high float64
	steepHigh float64 // replaces high for a steep face, which must not lift a prop
}

// unitBox is the triangles of a box from −1 to 1.
var unitBox = solid.Triangles(solid.Box(mgl64.Vec3{-1, -1, -1}, mgl64.Vec3{1, 1, 1}))

func boxTriangle(index int, half mgl64.Vec3) (t collide.Triangle) {
	for i, corner := range &unitBox[index] {
		t[i] = mgl64.Vec3{corner[0] * half[0], corner[1] * half[1], corner[2] * half[2]}
	}
	return t
}

// top returns the height of the highest surface of a shape in the column and the window, or −Inf.
func (f *footprint) top(shape collide.Shape, pose qcam.Pose, in window) float64 {
	local, top := f.base.Relative(pose), math.Inf(-1)
	low, high := shape.Bounds(local)
	if low[1] > in.high || high[1] < in.low || low[0] > f.half[0] || high[0] < -f.half[0] || low[2] > f.half[2] || high[2] < -f.half[2] {
		return top
	}
	turn := local.Rotation.Mat4().Mat3()
	visit := func(_ int, t *collide.Triangle) {
		placed := collide.Triangle{turn.Mul3x1(t[0]).Add(local.Position), turn.Mul3x1(t[1]).Add(local.Position), turn.Mul3x1(t[2]).Add(local.Position)}
		top = max(top, f.triangleTop(&placed, in, shape.Kind() == collide.KindBox || shape.Mesh().Solid()))
	}
	_, half := shape.Bounds(qcam.Pose{})
	switch shape.Kind() {
	case collide.KindMesh:
		from, to := mgl64.Vec3{-f.half[0], in.low, -f.half[2]}, mgl64.Vec3{f.half[0], in.high, f.half[2]}
		var planes [6]mgl64.Vec4
		for k := range 3 {
			planes[k], planes[k+3] = turn.Row(k).Vec4(local.Position[k]-from[k]), turn.Row(k).Mul(-1).Vec4(to[k]-local.Position[k])
		}
		shape.Mesh().Cull(planes[:], visit)
	case collide.KindBox:
		for i := range unitBox {
			t := boxTriangle(i, half)
			visit(i, &t)
		}
	default:
		if height := f.capsuleTop(local.Position, turn.Col(1).Mul(half[1]-half[0]), half[0]); height <= in.high {
			top = height
		}
	}
	if top < in.low {
		return math.Inf(-1)
	}
	return top
}

// triangleTop cuts a triangle to the column, and returns its highest point if that is not above the window.
func (f *footprint) triangleTop(t *collide.Triangle, in window, oneSided bool) float64 {
	normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
	size, limit, top := normal.Len(), in.high, math.Inf(-1)
	if math.Abs(normal[1]) < floorNormal*size {
		limit = in.steepHigh
	}
	upright := math.Abs(normal[1]) <= wallNormal*size
	if upright && max(t[0][1], t[1][1], t[2][1]) > min(limit, in.high) || oneSided && normal[1] <= 1e-9*size {
		return top
	}
	var buffers [2][12]mgl64.Vec3 // each side of the column adds a corner; the rest is for rounding
	polygon := append(buffers[0][:0], t[:]...)
	for side := range 4 {
		axis, sign, cut := side&2, float64(side&1*2-1), buffers[1-side&1][:0]
		for i, a := range polygon {
			b := polygon[(i+1)%len(polygon)]
			aInside, bInside := f.half[axis]-sign*a[axis], f.half[axis]-sign*b[axis]
			if aInside >= 0 {
				cut = append(cut, a)
			}
			if aInside*bInside < 0 {
				cut = append(cut, a.Add(b.Sub(a).Mul(aInside/(aInside-bInside))))
			}
		}
		polygon = cut
	}
	for _, corner := range polygon {
		top = max(top, corner[1])
	}
	if top > limit {
		return math.Inf(-1)
	}
	return top
}

// capsuleTop searches along a capsule's axis for the ball that reaches highest
// in the column. That height has one peak; balls beside the column rank by their gap.
func (f *footprint) capsuleTop(centre, axis mgl64.Vec3, radius float64) float64 {
	const beside = -1e12
	rank := func(along float64) float64 {
		ball := centre.Add(axis.Mul(along))
		gap := math.Hypot(max(math.Abs(ball[0])-f.half[0], 0), max(math.Abs(ball[2])-f.half[2], 0))
		if gap > radius {
			return beside * (1 + gap)
		}
		return ball[1] + math.Sqrt(radius*radius-gap*gap)
	}
	low, high := -1.0, 1.0
	for (high-low)*axis.Len() > 1e-5 {
		if third := (high - low) / 3; rank(low+third) < rank(high-third) {
			low += third
		} else {
			high -= third
		}
	}
	if top := max(rank(low), rank(high)); top > beside {
		return top
	}
	return math.Inf(-1)
}
