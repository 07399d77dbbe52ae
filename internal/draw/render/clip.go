package render

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"
)

// clip cuts p.corners to the planes of the view and then of the band, and reports whether anything is left.
func (p *projector) clip() bool {
	near := p.view.Near
	if p.nearest < near && p.onFloor(p.corners) {
		near = p.nearest
	}
	var crossed, beyond uint = 0, math.MaxUint // a bit for each plane that any corner is outside, and that all are
	for _, c := range p.corners {
		w := p.w(-c.z)
		wide, tall := w*p.slopeX, w*p.slopeY
		outside := bit(!(-c.z >= near)) | bit(c.x < -wide)<<1 | bit(c.x > wide)<<2 | bit(c.y < -tall)<<3 | bit(c.y > tall)<<4 | bit(-c.z > p.farthest)<<5
		outside |= (bit(c.x < w*p.seamSlopes[0])<<6 | bit(c.x > w*p.seamSlopes[1])<<7) & p.seamBits
		crossed, beyond = crossed|outside, beyond&outside
	}
	p.clipped, p.parted = crossed != 0, false
	if beyond != 0 {
		return false
	}
	for ; crossed != 0 && len(p.corners) >= 3; crossed &= crossed - 1 {
		var plane mgl64.Vec4
		switch i := bits.TrailingZeros(crossed); {
		case i == 0:
			plane = mgl64.Vec4{0, 0, -1, -near}
		case i < len(p.planes):
			plane = p.planes[i]
		default:
			plane = p.seams[i-len(p.planes)]
			p.middle, p.parted = p.middleOfWhole(), true
		}
		p.corners, p.spare = clipToPlane(p.spare[:0], p.corners, &plane), p.corners
	}
	return len(p.corners) >= 3
}

// middleOfWhole returns the middle of the current polygon, on which the bands agree.
func (p *projector) middleOfWhole() (sum point) {
	if p.parted {
		return p.middle
	}
	for _, corner := range p.corners {
		sum = sum.sub(corner)
	}
	return sum.times(-1 / float64(len(p.corners)))
}

func bit(on bool) (value uint) {
	if on {
		value = 1
	}
	return value
}

func clipToPlane(kept, corners []point, plane *mgl64.Vec4) []point {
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
		previous = corner
		if height(corner) >= 0 {
			kept = append(kept, corner)
		}
	}
	return kept
}
