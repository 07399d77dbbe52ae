package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/draw/cover"
)

// reach is how far a box extends from its centre along a plane's normal.
func reach(plane *mgl64.Vec4, half *mgl64.Vec3) float64 {
	return math.Abs(plane[0])*half[0] + math.Abs(plane[1])*half[1] + math.Abs(plane[2])*half[2]
}

func inFrustum(planes *[6]mgl64.Vec4, centre, half *mgl64.Vec3) bool {
	for i := range planes {
		if plane := &planes[i]; plane[0]*centre[0]+plane[1]*centre[1]+plane[2]*centre[2]+plane[3] < -reach(plane, half) {
			return false
		}
	}
	return true
}

// sees reports whether any of a box may show, given what has been drawn, and how many metres ahead it begins.
func (p *projector) sees(toView *affine, planes *[6]mgl64.Vec4, centre, half mgl64.Vec3) (nearest float64, seen bool) {
	if !inFrustum(planes, &centre, &half) {
		return 0, false
	}
	middle := toView.apply(&centre)
	nearest = -middle.z - reach(&toView[2], &half)
	if nearest <= p.view.Near {
		return nearest, true
	}
	box := cover.NoBounds()
	across, up, deep := toView.turn(point{x: half[0]}), toView.turn(point{y: half[1]}), toView.turn(point{z: half[2]})
	for _, offset := range [4]point{across.sub(up).sub(deep), up.sub(across).sub(deep), deep.sub(across).sub(up), across.sub(up.times(-1)).sub(deep.times(-1))} {
		box = box.With(p.onScreen(middle.sub(offset))).With(p.onScreen(middle.sub(offset.times(-1))))
	}
	return nearest, !p.covered.HidesBox(box, float32(p.nearness(nearest)))
}

func (v *viewing) onScreen(at point) (x, y float32) {
	scale := v.focal / v.w(-at.z)
	return float32(v.centreX + at.x*scale), float32(v.centreY - at.y*scale)
}

func unitPlanes(planes [6]mgl64.Vec4) [6]mgl64.Vec4 {
	for i, plane := range planes {
		planes[i] = plane.Mul(1 / plane.Vec3().Len())
	}
	return planes
}

// reachesInto reports whether a ball may be inside some planes, whose normals are of unit length.
func reachesInto(planes *[6]mgl64.Vec4, middle point, radius float64) bool {
	for i := range planes {
		if plane := &planes[i]; plane[0]*middle.x+plane[1]*middle.y+plane[2]*middle.z+plane[3] < -radius {
			return false
		}
	}
	return true
}
