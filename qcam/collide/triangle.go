package collide

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Triangle is three corners, in either winding.
type Triangle [3]mgl64.Vec3

// sliver is the squared sine of a corner below which a triangle's normal is
// mostly rounding error. Its edges then stand for it, to within 1e-8 of its length.
const sliver = 1e-16

func (t *Triangle) corner(i int) vec { return vec{t[i][0], t[i][1], t[i][2]} }

// normal returns the unit normal, or false for a sliver.
func (t *Triangle) normal() (vec, bool) {
	ab, ac := t.corner(1).sub(t.corner(0)), t.corner(2).sub(t.corner(0))
	normal := ab.cross(ac)
	squared := normal.dot(normal)
	if !(squared > sliver*ab.dot(ab)*ac.dot(ac)) {
		return vec{y: 1}, false
	}
	return normal.scale(1 / math.Sqrt(squared)), true
}

// over reports whether p lies over the face, seen along the normal.
func (t *Triangle) over(p, normal vec) bool {
	a, b, c := t.corner(0), t.corner(1), t.corner(2)
	return min(b.sub(a).cross(p.sub(a)).dot(normal), c.sub(b).cross(p.sub(b)).dot(normal), a.sub(c).cross(p.sub(c)).dot(normal)) >= 0
}

// touchedBy returns the contact with a sphere that has just met the triangle, moving along direction.
func (t *Triangle) touchedBy(centre, direction vec, radius float64) contact {
	normal, hasFace := t.normal()
	facing := normal.scale(math.Copysign(1, -direction.dot(normal)))
	if hasFace && t.over(centre, normal) {
		return contact{radius, centre.sub(facing.scale(radius)), facing}
	}
	var point vec
	least := miss
	for i := range 3 {
		onEdge := nearestOnSegment(centre, t.corner(i), t.corner((i+1)%3))
		if gap := centre.sub(onEdge); gap.dot(gap) < least {
			point, least = onEdge, gap.dot(gap)
		}
	}
	return contact{radius, point, centre.sub(point).unitOr(facing)}
}

// nearest returns the triangle's nearest point to the segment pq. It may give
// the distance miss if that is farther than reach.
func (t *Triangle) nearest(p, q vec, reach float64) contact {
	best := contact{distance: miss}
	normal, hasFace := t.normal()
	facing := normal
	if hasFace {
		pHeight, qHeight := p.sub(t.corner(0)).dot(normal), q.sub(t.corner(0)).dot(normal)
		if pHeight+qHeight < 0 {
			pHeight, qHeight, facing = -pHeight, -qHeight, normal.scale(-1)
		}
		lowest, height := p, pHeight
		if qHeight < pHeight {
			lowest, height = q, qHeight
		}
		if height > reach {
			return best
		}
		if height < 0 { // the segment crosses the plane
			lowest, height = p.add(q.sub(p).scale(pHeight/(pHeight-qHeight))), 0
		}
		if t.over(lowest, normal) {
			return contact{height, lowest.sub(facing.scale(height)), facing}
		}
	}
	// Over the face the distance is the height, which falls toward the segment's
	// lowest point. That point is not over the face, so an edge is nearest.
	for i := range 3 {
		onQuery, onEdge := nearestBetweenSegments(p, q, t.corner(i), t.corner((i+1)%3))
		gap := onQuery.sub(onEdge)
		if distance := gap.length(); distance < best.distance {
			best = contact{distance, onEdge, gap.unitOr(facing)}
		}
	}
	return best
}
