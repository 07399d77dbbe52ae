package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/draw/cover"
)

// reach is how far a box extends from its centre along a plane's normal.
func reach(plane mgl64.Vec4, half mgl64.Vec3) float64 {
	return math.Abs(plane[0])*half[0] + math.Abs(plane[1])*half[1] + math.Abs(plane[2])*half[2]
}

func inFrustum(planes *[6]mgl64.Vec4, centre, half mgl64.Vec3) bool {
	for i := range planes {
		if plane := &planes[i]; plane[0]*centre[0]+plane[1]*centre[1]+plane[2]*centre[2]+plane[3] < -reach(*plane, half) {
			return false
		}
	}
	return true
}

// sees reports whether any of a box may show, given what has been drawn, and how many metres ahead it begins.
func (p *projector) sees(toView *affine, planes *[6]mgl64.Vec4, centre, half mgl64.Vec3) (nearest float64, seen bool) {
	if !inFrustum(planes, centre, half) {
		return 0, false
	}
	nearest = -toView.apply(&centre).z - reach(toView[2], half)
	if nearest <= p.view.Near {
		return nearest, true
	}
	box := cover.NoBounds()
	for i := range 8 {
		corner := toView.apply(&mgl64.Vec3{centre[0] + half[0]*float64(i&1*2-1), centre[1] + half[1]*float64(i&2-1), centre[2] + half[2]*float64(i&4/2-1)})
		scale := p.focal / p.w(-corner.z)
		box = box.With(float32(p.centreX+corner.x*scale), float32(p.centreY-corner.y*scale))
	}
	return nearest, !p.covered.HidesBox(box, float32(p.nearness(nearest)))
}
