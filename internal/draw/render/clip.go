package render

import (
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// spot is a point in view space, and where it falls on the screen if it is ahead of the eye.
type spot struct {
	point
	screen     [2]float32
	perW, near float32
	outside    uint32 // a bit for each of the band's planes
}

// The bits of a spot's outside.
const (
	tooNear = 1 << iota
	leftOfBand
	rightOfBand
)

func (p *projector) locate(s *spot, at point) {
	w := p.w(-at.z)
	perW, tall := 1/w, w*p.slopeY
	s.point, s.perW, s.near = at, float32(perW), float32((p.n0-p.n1*at.z)*perW)
	s.screen[0], s.screen[1] = float32(p.centreX+at.x*perW*p.focal), float32(p.centreY-at.y*perW*p.focal)
	s.outside = bit(!(-at.z >= p.view.Near)) | bit(at.x < w*p.sideSlopes[0])<<1 | bit(at.x > w*p.sideSlopes[1])<<2 |
		bit(at.y < -tall)<<3 | bit(at.y > tall)<<4 | bit(-at.z > p.farthest)<<5
}

// place fills p.placed with the vertices of a cluster or a draw.
func (p *projector) place(positions []mgl64.Vec3, toView *affine) []spot {
	p.placed = slices.Grow(p.placed[:0], len(positions))[:len(positions)]
	for i := range positions {
		p.locate(&p.placed[i], toView.apply(&positions[i]))
	}
	return p.placed
}

// take makes some points the corners of the current polygon. They are located in room, which it returns.
func (p *projector) take(corners []point, room []spot) []spot {
	room, p.spots = slices.Grow(room[:0], len(corners))[:len(corners)], p.spots[:0]
	for i, corner := range corners {
		p.locate(&room[i], corner)
		p.spots = append(p.spots, &room[i])
	}
	return room
}

// clip cuts the current polygon to the planes of the band, and reports whether anything is left.
func (p *projector) clip() bool {
	var crossed, beyond uint32 = 0, math.MaxUint32 // the planes that any corner is outside, and that all are
	for _, s := range p.spots {
		crossed, beyond = crossed|s.outside, beyond&s.outside
	}
	p.clipped = crossed != 0
	if crossed == 0 || beyond&^tooNear != 0 {
		return crossed == 0
	}
	p.whole = p.whole[:0]
	for _, s := range p.spots {
		p.whole = append(p.whole, s.point)
	}
	left := p.clipWhole(&p.bounds, crossed)
	p.clippedSpots = p.take(left, p.clippedSpots)
	return len(left) >= 3
}

// clipWhole returns what is left of p.whole inside those of some planes that have a bit.
func (p *projector) clipWhole(planes *[6]mgl64.Vec4, which uint32) []point {
	corners := p.whole
	for turn := 0; which != 0 && len(corners) >= 3; which, turn = which&(which-1), turn^1 {
		plane := planes[bits.TrailingZeros32(which)]
		if which&tooNear != 0 && (p.nearest == p.view.Near || !p.onFloor(p.whole)) {
			plane[3] = -p.view.Near
		}
		p.spare[turn] = clipToPlane(p.spare[turn][:0], corners, &plane)
		corners = p.spare[turn]
	}
	return corners
}

// middle returns the middle of what the whole screen has of the current polygon, so that the bands agree on it.
func (p *projector) middle() (sum point) {
	count := len(p.spots)
	if p.clipped {
		corners := p.clipWhole(&p.planes, 1<<len(p.planes)-1)
		for _, corner := range corners {
			sum = sum.sub(corner)
		}
		count = max(len(corners), 1)
	}
	for i := 0; i < count && !p.clipped; i++ {
		sum = sum.sub(p.spots[i].point)
	}
	return sum.times(-1 / float64(count))
}

func bit(on bool) (value uint32) {
	if on {
		value = 1
	}
	return value
}

func clipToPlane(kept, corners []point, plane *mgl64.Vec4) []point {
	normal := point{plane[0], plane[1], plane[2]}
	previous := corners[len(corners)-1]
	before := previous.dot(normal) + plane[3]
	for _, corner := range corners {
		height := corner.dot(normal) + plane[3]
		if (before >= 0) != (height >= 0) {
			in, out, above, below := previous, corner, before, height
			if before < 0 { // from the inside end, so that two polygons agree on a shared edge
				in, out, above, below = out, in, below, above
			}
			kept = append(kept, in.sub(in.sub(out).times(above/(above-below))))
		}
		previous, before = corner, height
		if height >= 0 {
			kept = append(kept, corner)
		}
	}
	return kept
}
