package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// clip cuts p.corners to the near and side planes, and reports whether anything is left.
func (p *projector) clip() bool {
	inside := true
	for _, c := range p.corners {
		inside = inside && -c.z >= p.view.Near && math.Abs(c.x) <= -c.z*p.slopeX && math.Abs(c.y) <= -c.z*p.slopeY
	}
	p.clipped = !inside
	for i := 0; i < 5 && !inside && len(p.corners) >= 3; i++ {
		p.corners, p.spare = clipToPlane(p.spare[:0], p.corners, p.planes[i]), p.corners
	}
	return len(p.corners) >= 3 && len(p.corners) <= 16
}

func clipToPlane(kept, corners []point, plane mgl64.Vec4) []point {
	height := func(c point) float64 { return c.x*plane[0] + c.y*plane[1] + c.z*plane[2] + plane[3] }
	previous := corners[len(corners)-1]
	for _, corner := range corners {
		if in, out := previous, corner; (height(in) >= 0) != (height(out) >= 0) {
			if height(in) < 0 { // from the inside end, so that two polygons agree on a shared edge
				in, out = out, in
			}
			t := height(in) / (height(in) - height(out))
			kept = append(kept, point{in.x + (out.x-in.x)*t, in.y + (out.y-in.y)*t, in.z + (out.z-in.z)*t})
		}
		if previous = corner; height(corner) >= 0 {
			kept = append(kept, corner)
		}
	}
	return kept
}
