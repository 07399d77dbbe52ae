package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

const (
	slopeSlack = 1     // degrees, so that a slope exactly at the limit is climbed
	stepSlack  = 0.005 // metres, likewise
	footInset  = 0.01  // metres by which the ground probe is narrower than the capsule, to miss walls
	needle     = 0.005 // radius of a probe that stands for a ray
)

func (w *Walker) walkable(normal mgl64.Vec3) bool {
	return normal[1] >= math.Cos(mgl64.DegToRad(w.Config.MaxSlope+slopeSlack))
}

func (w *Walker) down(from mgl64.Vec3, length, radius float64) (qcam.Hit, bool) {
	hit, ok := w.World.SweepSphere(qcam.Sweep{Origin: from, Direction: up.Mul(-1), Length: length, Radius: radius}, w.Filter)
	return hit, ok && !hit.StartedInside
}

// tread reports whether a steep contact is the nose or the bevel of a step, and
// that step's height: just beyond it lies ground no more than a step up.
func (w *Walker) tread(hit qcam.Hit) (height float64, ok bool) {
	highest := w.State.GroundHeight + w.Config.StepHeight + stepSlack
	if !w.State.Grounded || hit.Normal[1] <= 0 || hit.Distance <= 0 || hit.Point[1] > highest {
		return 0, false
	}
	inward := mgl64.Vec3{-hit.Normal[0], 0, -hit.Normal[2]}.Normalize()
	for _, beyond := range [...]float64{0.015, 0.1, 0.22} {
		from := hit.Point.Add(inward.Mul(beyond))
		from[1] = highest + 0.03
		top, found := w.down(from, from[1]-hit.Point[1]+0.03, needle)
		// The first probe allows for a tread that slopes up from its nose.
		if found && w.walkable(top.Normal) && top.Point[1] <= highest+0.02 {
			return top.Point[1], true
		}
	}
	return 0, false
}

// keepToGround follows the ground down a slope or a step, and reports whether there is any.
func (w *Walker) keepToGround() bool { return w.land(w.Config.StepHeight + 0.05) }

// land sets the capsule down on ground within drop metres, if there is some.
func (w *Walker) land(drop float64) bool {
	radius := w.Config.Radius
	hit, ok := w.down(w.above(radius), drop+footInset, radius-footInset)
	if !ok {
		return false
	}
	height := hit.Point[1]
	if !w.walkable(hit.Normal) {
		// On a nose, there must be a floor beneath too, or this is the lip of a drop.
		nose := hit
		nose.Distance = radius
		height, ok = w.tread(nose)
		if !ok {
			return false
		}
		_, ok = w.down(w.above(radius), radius+2*w.Config.StepHeight, radius/3)
		if !ok {
			return false
		}
	}
	w.stand(hit, height)
	w.try(up.Mul(-hit.Distance), true)
	return true
}

// onEdge reports whether the capsule rests on an edge rather than on a face.
func (w *Walker) onEdge() bool {
	radius := w.Config.Radius
	foot, ok := w.down(w.above(radius), 0.1, radius-footInset)
	if !ok || foot.Normal[1] > 0.999 {
		return false
	}
	face, ok := w.down(foot.Point.Add(up.Mul(0.05)), 0.1, needle)
	return !ok || face.Normal.Dot(foot.Normal) < 0.99
}

// tallStep is the share of the radius above which a riser meets the capsule's side, and cannot lift it.
const tallStep = 0.96

// climbTallStep tries a blocked move again from higher up, and keeps it if it ends on a step.
func (w *Walker) climbTallStep(start, way mgl64.Vec3) {
	progress := func() float64 { return w.Feet.Sub(start).Dot(way) }
	blocked, before, reached := w.Feet, *w.State, progress()
	if reached >= 0.7*way.LenSqr() {
		return
	}
	w.Feet = start
	count, share := w.pieces(w.Config.StepHeight)
	for range count {
		w.try(up.Mul(share*(w.Config.StepHeight-w.Config.Radius/2)), false)
	}
	w.slide(way)
	climbed := w.keepToGround() && w.State.GroundHeight > before.GroundHeight+stepSlack
	if !climbed || w.State.GroundHeight > before.GroundHeight+w.Config.StepHeight+stepSlack || progress() <= reached {
		w.Feet, *w.State = blocked, before
	}
}
