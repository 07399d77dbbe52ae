package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// try moves by way and out of any overlap. If no free place is reached without
// passing through something, it stays where it was and reports false.
func (w *Walker) try(way mgl64.Vec3, level bool) bool {
	start := w.Feet
	w.Feet = w.Feet.Add(w.inPlane(way))
	for pushes := range maxPushes {
		hits := w.Touching(-skin)
		if len(hits) == 0 {
			if pushes > 0 && w.sealed() {
				break
			}
			if w.Feet.Sub(start).Len() < w.Config.Radius*0.9 || !w.crosses(start) {
				return true
			}
			break
		}
		w.Feet = w.Feet.Add(w.pushInPlane(w.pushOutOf(hits[0], level)))
	}
	w.Feet = start
	return false
}

// crosses reports whether the capsule's middle passed through a surface on its way from start.
func (w *Walker) crosses(start mgl64.Vec3) bool {
	middle := up.Mul(w.Config.Height / 2)
	w.hits = w.World.SweepAll(w.hits[:0], qcam.SweepBetween(start.Add(middle), w.Feet.Add(middle), 0.01), w.Filter)
	return len(w.hits) > 0 && !w.hits[len(w.hits)-1].StartedInside
}

// pushOutOf lifts the capsule onto ground and steps. In a level move it meets
// anything else as an upright wall, so that steep slopes cannot be climbed.
func (w *Walker) pushOutOf(hit qcam.Hit, level bool) mgl64.Vec3 {
	radius := w.Config.Radius
	depth, flat := radius-hit.Distance, math.Hypot(hit.Normal[0], hit.Normal[2])
	if w.walkable(hit.Normal) {
		return up.Mul(depth / hit.Normal[1])
	}
	if _, ok := w.tread(hit); ok {
		aside := hit.Distance * flat
		return up.Mul(math.Sqrt(radius*radius-aside*aside) - hit.Distance*hit.Normal[1])
	}
	// Under a ceiling that is nearly flat too, if the way out sideways is short.
	if level && (flat > 0.3 || depth < flat*radius) {
		return mgl64.Vec3{hit.Normal[0], 0, hit.Normal[2]}.Mul(depth / (flat * flat))
	}
	return hit.Normal.Mul(depth)
}

func (w *Walker) stand(on qcam.Hit, height float64) {
	w.State.Ground, w.State.GroundHeight = donburi.Entity(on.Owner), height
}
