package collide

import "math"

// probe is a sphere's path, as the tree sees it. A search may shorten or narrow it.
type probe struct {
	origin, inverse vec
	length, radius  float64
}

// flattest is added to each part of a direction, which keeps its inverse finite and so every product a number.
const flattest = 1e-18

func inverse(x float64) float64 { return 1 / (x + math.Copysign(flattest, x)) }

func (p *probe) aim(origin, direction vec, length, radius float64) {
	p.origin, p.length, p.radius = origin, length, radius
	p.inverse = vec{inverse(direction.x), inverse(direction.y), inverse(direction.z)}
}

// enters reports whether the path may touch a box. It has one branch, since
// which planes a ray meets first cannot be foreseen.
func (p *probe) enters(box *bounds) bool {
	// Twice the distances at which it passes the middle of each slab, and twice the half spans about those.
	middle := box.low.add(box.high).sub(p.origin.scale(2)).times(p.inverse)
	span := box.high.sub(box.low).add(vec{2 * p.radius, 2 * p.radius, 2 * p.radius}).times(p.inverse).abs()
	enter, leave := middle.sub(span), middle.add(span)
	// Integers order these as well as is needed, and WebAssembly's min of floats is a slow call.
	bits := func(x float64) int64 { return int64(math.Float64bits(x)) }
	return max(bits(enter.x), bits(enter.y), bits(enter.z), 0) <= min(bits(leave.x), bits(leave.y), bits(leave.z), bits(2*math.Abs(p.length)))
}

// search calls visit with the slot of each leaf under index that the probe enters.
func (t *tree) search(index int32, p *probe, visit func(slot int32)) {
	for index != 0 {
		n := &t.nodes[index]
		// The only collider of a tree, usually a whole level, does its own culling.
		if (n.height > 0 || n.parent != 0) && !p.enters(&n.box) {
			return
		}
		if n.height == 0 {
			visit(n.slot)
			return
		}
		t.search(n.children[0], p, visit)
		index = n.children[1]
	}
}
