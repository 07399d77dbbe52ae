package collide

// probe is a sphere's path, as the tree sees it. A search may shorten or narrow it.
type probe struct {
	origin, inverse vec
	length, radius  float64
}

func newProbe(origin, direction vec, length, radius float64) probe {
	return probe{origin, vec{1 / direction.x, 1 / direction.y, 1 / direction.z}, length, radius}
}

// enters reports whether the path may touch a box.
func (p *probe) enters(box *bounds) bool {
	enter, leave := slab(box.low.x-p.origin.x, box.high.x-p.origin.x, p.radius, p.inverse.x, 0, p.length)
	enter, leave = slab(box.low.z-p.origin.z, box.high.z-p.origin.z, p.radius, p.inverse.z, enter, leave)
	enter, leave = slab(box.low.y-p.origin.y, box.high.y-p.origin.y, p.radius, p.inverse.y, enter, leave)
	return enter <= leave
}

// slab narrows enter..leave to the time spent between two planes. Running
// along a plane gives NaN, which fails both comparisons and so narrows nothing.
func slab(low, high, radius, inverse, enter, leave float64) (float64, float64) {
	near, far := (low-radius)*inverse, (high+radius)*inverse
	if inverse < 0 {
		near, far = far, near
	}
	if near > enter {
		enter = near
	}
	if far < leave {
		leave = far
	}
	return enter, leave
}

// search calls visit with the slot of each leaf under index that the probe enters.
func (t *tree) search(index int32, p *probe, visit func(slot int32)) {
	for index != 0 {
		n := &t.nodes[index]
		if !p.enters(&n.box) {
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
