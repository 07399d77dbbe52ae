package collide

import "math"

// miss is the distance of a query that touches nothing.
const miss = math.MaxFloat64

// enterBall returns the first t ≥ 0 at which from + t·direction is within
// radius of the origin. The direction need not be of unit length.
func enterBall(from, direction vec, radius float64) float64 {
	// The cross product gives the discriminant without subtracting two large squares.
	aside := from.cross(direction)
	return firstRoot(from.dot(from)-radius*radius, from.dot(direction), direction.dot(direction)*radius*radius-aside.dot(aside))
}

// firstRoot returns the first t ≥ 0 at which a·t² + 2·rate·t + outside is 0 or
// less, given the discriminant rate² − a·outside.
func firstRoot(outside, rate, discriminant float64) float64 {
	if outside <= 0 {
		return 0
	}
	if rate < 0 && discriminant >= 0 {
		return outside / (math.Sqrt(discriminant) - rate)
	}
	return miss
}

// enterCapsule is enterBall for the segment from the origin to axis. It enters
// the endless cylinder first; if that is beyond an end, only that end's ball
// can be met.
func enterCapsule(from, direction, axis vec, radius float64) float64 {
	squared := axis.dot(axis)
	if squared < shortestEdge {
		return enterBall(from, direction, radius)
	}
	inverse := 1 / squared
	start, rate := from.dot(axis)*inverse, direction.dot(axis)*inverse
	t := enterBall(from.sub(axis.scale(start)), direction.sub(axis.scale(rate)), radius)
	if t == miss {
		return miss
	}
	switch along := start + t*rate; {
	case along < 0:
		return enterBall(from, direction, radius)
	case along > 1:
		return enterBall(from.sub(axis), direction, radius)
	}
	return t
}

func clamp01(x float64) float64 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}

// nearestOnSegment returns the point of ab that is nearest to p.
func nearestOnSegment(p, a, b vec) vec {
	edge := b.sub(a)
	squared := edge.dot(edge)
	if squared == 0 {
		return a
	}
	return a.add(edge.scale(clamp01(p.sub(a).dot(edge) / squared)))
}

// nearestBetweenSegments returns the nearest pair of points on ab and cd.
func nearestBetweenSegments(a, b, c, d vec) (onAB, onCD vec) {
	u, v := b.sub(a), d.sub(c)
	onAB = a
	// Start from where the endless lines come closest; two projections then
	// settle any clamping at the ends.
	if n := u.cross(v); n.dot(n) > 0 {
		onAB = a.add(u.scale(clamp01(c.sub(a).cross(v).dot(n) / n.dot(n))))
	}
	onCD = nearestOnSegment(onAB, c, d)
	return nearestOnSegment(onCD, a, b), onCD
}
