package collide

import "math"

// The centres that touch a triangle fill a prism over its face, a cylinder
// round each edge and a ball round each corner. The assembly tries all seven at
// once with the same arithmetic as here. Only the early exits differ, and they
// use a sphere that is larger by exitMargin, so that they change no answer.
const exitMargin = 1e-6 // metres

// shortestEdge, in square metres, is an edge that the balls at its ends stand for.
const shortestEdge = 1e-24

// sweepPortable returns how far a sphere travels before it touches the
// triangle, or miss. It may give miss for a contact beyond the path's length.
func (t *Triangle) sweepPortable(way *path) float64 {
	a, b, c := t.corner(0), t.corner(1), t.corner(2)
	ab, bc, ca := b.sub(a), c.sub(b), a.sub(c)
	normal := ca.cross(ab)
	squared := normal.dot(normal)
	if !(squared > sliver*ab.dot(ab)*ca.dot(ca)) {
		return t.sweepEdges(way)
	}
	height, sinking, size := way.origin.sub(a).dot(normal), -way.direction.dot(normal), math.Sqrt(squared)
	if math.Signbit(height) {
		height, sinking = -height, -sinking
	}
	reach := (way.radius + exitMargin) * size
	if height > reach && height-reach > sinking*way.length {
		return miss
	}
	above, enter := height-float64(way.radius*size), 0.0
	if above > 0 {
		enter = above / sinking
	}

	// The sphere is near the plane from first to last. If all that time it is
	// well outside one edge, it touches nothing.
	first, last := 0.0, way.length
	if sinking > 0 {
		first, last = max((height-reach)/sinking, 0), min((height+reach)/sinking, last)
	}
	onFace := above <= 0 || sinking > 0
	for i, edge := range [3]vec{ab, bc, ca} {
		outside, rate := way.origin.sub(t.corner(i)).cross(edge).dot(normal), way.direction.cross(edge).dot(normal)
		onFace = onFace && outside+float64(enter*rate) <= 0
		if least := outside + min(first*rate, last*rate); least > 0 && least*least > reach*reach*edge.dot(edge) {
			return miss
		}
	}
	if onFace {
		return enter
	}
	return t.sweepEdges(way)
}

func (t *Triangle) sweepEdges(way *path) float64 {
	first, d, radiusSquared := miss, way.direction, float64(way.radius*way.radius)
	for i := range 3 {
		from, edge := way.origin.sub(t.corner(i)), t.corner((i+1)%3).sub(t.corner(i))
		aside := from.cross(d)
		first = min(first, firstRoot(from.dot(from)-radiusSquared, from.dot(d), radiusSquared-aside.dot(aside)))

		// Crossing with the edge drops what lies along it, and scales the rest by its length.
		squared, offset, drift := edge.dot(edge), from.cross(edge), d.cross(edge)
		gap := from.dot(drift)
		enter := firstRoot(offset.dot(offset)-float64(radiusSquared*squared), offset.dot(drift),
			squared*(float64(drift.dot(drift)*radiusSquared)-float64(gap*gap)))
		if along := from.dot(edge) + float64(enter*d.dot(edge)); along >= 0 && along <= squared && squared > shortestEdge {
			first = min(first, enter)
		}
	}
	return first
}
