package collide

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// vec stands in for mgl64.Vec3 in inner loops: the compiler keeps a struct in
// registers, but never an array.
type vec struct{ x, y, z float64 }

func toVec(v mgl64.Vec3) vec { return vec{v[0], v[1], v[2]} }

func (a vec) array() mgl64.Vec3   { return mgl64.Vec3{a.x, a.y, a.z} }
func (a vec) add(b vec) vec       { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec       { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) scale(s float64) vec { return vec{a.x * s, a.y * s, a.z * s} }
func (a vec) times(b vec) vec     { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a vec) abs() vec            { return vec{math.Abs(a.x), math.Abs(a.y), math.Abs(a.z)} }
func (a vec) min(b vec) vec       { return vec{min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)} }
func (a vec) max(b vec) vec       { return vec{max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)} }

// The conversions in dot and cross forbid fused multiply-adds, which round
// differently from the assembly.

func (a vec) dot(b vec) float64 { return float64(a.x*b.x) + float64(a.y*b.y) + float64(a.z*b.z) }

func (a vec) cross(b vec) vec {
	return vec{float64(a.y*b.z) - float64(a.z*b.y), float64(a.z*b.x) - float64(a.x*b.z), float64(a.x*b.y) - float64(a.y*b.x)}
}

// size is a cheap upper bound on the length, and NaN if any part is.
func (a vec) size() float64 { return math.Abs(a.x) + math.Abs(a.y) + math.Abs(a.z) }

// unitOr returns a's direction, or fallback if it has none.
func (a vec) unitOr(fallback vec) vec {
	if length := a.length(); length > 1e-12 {
		return a.scale(1 / length)
	}
	return fallback
}

// bounds is an axis-aligned box.
type bounds struct{ low, high vec }

func (b bounds) union(c bounds) bounds { return bounds{b.low.min(c.low), b.high.max(c.high)} }

func (b bounds) grown(by float64) bounds {
	pad := vec{by, by, by}
	return bounds{b.low.sub(pad), b.high.add(pad)}
}

func (b bounds) contains(c bounds) bool { return b.union(c) == b }

// area is half the surface area, which ranks boxes by their chance of being hit.
func (b bounds) area() float64 {
	d := b.high.sub(b.low)
	return d.x*d.y + d.y*d.z + d.z*d.x
}

// frame is a rigid placement, with its rotation as three axes.
type frame struct {
	origin, x, y, z vec
	turned          bool
}

func newFrame(position mgl64.Vec3, rotation mgl64.Quat) frame {
	q := rotation.Normalize()
	return frame{
		origin: toVec(position),
		x:      toVec(q.Rotate(mgl64.Vec3{1, 0, 0})),
		y:      toVec(q.Rotate(mgl64.Vec3{0, 1, 0})),
		z:      toVec(q.Rotate(mgl64.Vec3{0, 0, 1})),
		turned: q.V != mgl64.Vec3{},
	}
}

func (f *frame) turnIn(v vec) vec {
	if !f.turned {
		return v
	}
	return vec{v.dot(f.x), v.dot(f.y), v.dot(f.z)}
}

func (f *frame) turnOut(v vec) vec {
	if !f.turned {
		return v
	}
	return f.x.scale(v.x).add(f.y.scale(v.y)).add(f.z.scale(v.z))
}

// enclose returns a world box round a box given in the frame.
func (f *frame) enclose(b bounds) bounds {
	centre := f.turnOut(b.low.add(b.high).scale(0.5)).add(f.origin)
	half := b.high.sub(b.low).scale(0.5)
	reach := f.x.abs().scale(half.x).add(f.y.abs().scale(half.y)).add(f.z.abs().scale(half.z))
	const rounding = 1e-9 // relative, and far above what the sums above can lose
	return bounds{centre.sub(reach), centre.add(reach)}.grown(rounding * (1 + centre.size() + reach.size()))
}
