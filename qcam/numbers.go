package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// tiny is the length, in metres, below which a vector has no direction.
const tiny = 1e-9

var worldUp = mgl64.Vec3{0, 1, 0}

// finite avoids x-x == 0, which is false of a product on processors that fuse it with the subtraction.
func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func finiteVec(v mgl64.Vec3) bool { return finite(v[0]) && finite(v[1]) && finite(v[2]) }

func finiteQuat(q mgl64.Quat) bool { return finite(q.W) && finiteVec(q.V) }

// orZero turns NaN and infinity, which a device or a clock can produce, into 0.
func orZero(x float64) float64 {
	if finite(x) {
		return x
	}
	return 0
}

// elapsed makes a time step safe to integrate: a bad one lets no time pass.
func elapsed(dt float64) float64 { return max(orZero(dt), 0) }

func clamp(x, low, high float64) float64 { return max(low, min(x, high)) }

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func lerpVec(a, b mgl64.Vec3, t float64) mgl64.Vec3 { return a.Add(b.Sub(a).Mul(t)) }

// smoothstep eases 0..1 with no speed at either end.
func smoothstep(t float64) float64 {
	t = clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// approach moves x toward goal by no more than step.
func approach(x, goal, step float64) float64 { return clamp(goal, x-step, x+step) }

// wrapDegrees brings an angle into -180..180.
func wrapDegrees(angle float64) float64 { return math.Remainder(angle, 360) }

// split returns the direction and length of v. A vector shorter than tiny has
// the direction +Z, where an unrotated camera's arm points.
func split(v mgl64.Vec3) (direction mgl64.Vec3, length float64) {
	length = v.Len()
	if math.IsInf(length, 0) { // the squares overflowed
		length = math.Hypot(v[0], math.Hypot(v[1], v[2]))
	}
	if !(length >= tiny) || !finite(length) {
		return mgl64.Vec3{0, 0, 1}, length
	}
	return mgl64.Vec3{v[0] / length, v[1] / length, v[2] / length}, length
}
