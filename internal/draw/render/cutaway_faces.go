package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
)

// noVolume skips none of a cutaway's volumes.
const noVolume = -1

// eachPiece is polygon for what a cut leaves of the current one. It calls emit for each piece that may show.
func (p *projector) eachPiece(skip int, emit func()) {
	p.corners = p.corners[:0]
	for _, s := range p.spots {
		p.corners = append(p.corners, s.point)
	}
	for _, piece := range p.cutaway.outside(p.corners, skip) {
		first := widestCorner(piece) // the polygon's plane is taken from its first three corners
		p.corners = append(append(p.corners[:0], piece[first:]...), piece[:first]...)
		p.ownSpots = p.take(p.corners, p.ownSpots)
		if p.polygon() {
			p.reshaped = true
			emit()
		}
	}
}

// widestCorner returns the first of the three corners in a row that span the most area.
func widestCorner(corners []point) (best int) {
	most := 0.0
	for i, a := range corners {
		n := corners[(i+1)%len(corners)].sub(a).cross(corners[(i+2)%len(corners)].sub(a))
		if area := n.dot(n); area > most {
			best, most = i, area
		}
	}
	return best
}

// capFaces closes a convex shape where it is cut, in a darker colour, so that it does not look hollow.
func (p *projector) capFaces(it *item, toView *affine) {
	own := it.look.Color
	p.paint(color.RGBA{own.R / 2, own.G / 2, own.B / 2, own.A})
	c, centre := &p.cutaway, toView.apply(&it.centre).vec()
	toItem := affineOf(toView.matrix().Inv())
	for v := range c.open {
		planes := c.open[v].Planes[:]
		for i, plane := range planes {
			if plane[3]*p.w1+plane[2]*p.w0 <= 0 || i > 0 && plane == planes[i-1] { // it faces away, or is given twice
				continue
			}
			face := c.square(plane, centre, it.half.Len())
			for _, side := range it.planes {
				face = c.clipped(face, toItem.pullBack(side.Vec3().Mul(-1).Vec4(side[3])))
			}
			for _, other := range planes {
				if other != plane {
					face = c.clipped(face, other)
				}
			}
			if len(face) >= 3 {
				p.ownSpots = p.take(face, p.ownSpots)
				p.eachPiece(v, p.emitFlat)
			}
		}
	}
}

// square returns a square on a plane, that holds all of it within reach of a point.
func (c *cutaway) square(plane mgl64.Vec4, near mgl64.Vec3, reach float64) []point {
	middle := near.Sub(plane.Vec3().Mul(plane.Dot(near.Vec4(1))))
	across := mgl64.Vec3{plane[1], -plane[0], 0}
	if across.LenSqr() < 0.25 {
		across = mgl64.Vec3{0, plane[2], -plane[1]}
	}
	across = across.Normalize()
	up := plane.Vec3().Cross(across)
	c.points = c.points[:0]
	for _, way := range [4]mgl64.Vec3{across, up, across.Mul(-1), up.Mul(-1)} {
		corner := middle.Add(way.Mul(2 * reach))
		c.points = append(c.points, pointOf(&corner))
	}
	return c.points
}
