package collide

// tree is a height-balanced binary tree of boxes that takes insertions and
// removals, so that a world never needs a rebuild. The zero tree is empty.
type tree struct {
	nodes []treeNode // index 0 means none
	free  []int32
	root  int32
}

type treeNode struct {
	box      bounds
	parent   int32
	children [2]int32
	height   int32 // 0 for a leaf
	slot     int32 // a leaf's collider
}

func (t *tree) allocate(n treeNode) int32 {
	if last := len(t.free) - 1; last >= 0 {
		index := t.free[last]
		t.free, t.nodes[index] = t.free[:last], n
		return index
	}
	if len(t.nodes) == 0 {
		t.nodes = append(t.nodes, treeNode{})
	}
	t.nodes = append(t.nodes, n)
	return int32(len(t.nodes) - 1)
}

// insert adds a leaf beside the one whose branch it enlarges least.
func (t *tree) insert(box bounds, slot int32) (leaf int32) {
	leaf = t.allocate(treeNode{box: box, slot: slot})
	if t.root == 0 {
		t.root = leaf
		return leaf
	}
	sibling := t.root
	for t.nodes[sibling].height > 0 {
		pair := t.nodes[sibling].children
		if sibling = pair[0]; t.growth(pair[1], box) < t.growth(pair[0], box) {
			sibling = pair[1]
		}
	}
	parent := t.allocate(treeNode{})
	t.replace(sibling, parent)
	t.link(parent, 0, sibling)
	t.link(parent, 1, leaf)
	t.repair(parent)
	return leaf
}

// growth is the area that putting box under a node would add.
func (t *tree) growth(index int32, box bounds) float64 {
	n := &t.nodes[index]
	area := n.box.union(box).area()
	if n.height > 0 {
		area -= n.box.area()
	}
	return area
}

func (t *tree) remove(leaf int32) {
	t.free = append(t.free, leaf)
	parent := t.nodes[leaf].parent
	if parent == 0 {
		t.root = 0
		return
	}
	t.free = append(t.free, parent)
	sibling := t.nodes[parent].children[1-t.side(leaf)]
	t.replace(parent, sibling)
	t.repair(t.nodes[sibling].parent)
}

// side says which of its parent's children a node is.
func (t *tree) side(index int32) int {
	if t.nodes[t.nodes[index].parent].children[0] == index {
		return 0
	}
	return 1
}

func (t *tree) link(parent int32, side int, child int32) {
	t.nodes[parent].children[side], t.nodes[child].parent = child, parent
}

// replace hangs next where old hangs.
func (t *tree) replace(old, next int32) {
	if parent := t.nodes[old].parent; parent != 0 {
		t.link(parent, t.side(old), next)
		return
	}
	t.root, t.nodes[next].parent = next, 0
}

// repair refits and rebalances from a node up to the root.
func (t *tree) repair(index int32) {
	for ; index != 0; index = t.nodes[index].parent {
		tall := t.taller(index)
		high, low := t.nodes[index].children[tall], t.nodes[index].children[1-tall]
		if t.nodes[high].height > t.nodes[low].height+1 {
			// The short child changes places with the tallest grandchild.
			side := t.taller(high)
			t.link(index, 1-tall, t.nodes[high].children[side])
			t.link(high, side, low)
			t.refit(high)
		}
		t.refit(index)
	}
}

func (t *tree) taller(index int32) int {
	if pair := t.nodes[index].children; t.nodes[pair[1]].height > t.nodes[pair[0]].height {
		return 1
	}
	return 0
}

func (t *tree) refit(index int32) {
	n := &t.nodes[index]
	a, b := &t.nodes[n.children[0]], &t.nodes[n.children[1]]
	n.box, n.height = a.box.union(b.box), 1+max(a.height, b.height)
}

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
