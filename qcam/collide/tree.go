package collide

// tree is a binary tree of boxes that tidies itself as it takes insertions and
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
		a, b := t.growth(pair[0], box), t.growth(pair[1], box)
		sibling = pair[0]
		if b < a || b == a && t.nodes[pair[1]].height < t.nodes[pair[0]].height {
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
	return t.nodes[index].box.union(box).area() - t.nodes[index].box.area()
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

// repair refits from a node up to the root, tidying on the way.
func (t *tree) repair(index int32) {
	for ; index != 0; index = t.nodes[index].parent {
		t.rotate(index)
		t.refit(index)
	}
}

// rotate lets a child change places with one of its sibling's children, if that shrinks the sibling.
func (t *tree) rotate(index int32) {
	pair := t.nodes[index].children
	bestSide, bestNephew, most := 0, 0, 0.0
	for side, child := range pair {
		sibling := &t.nodes[pair[1-side]]
		for nephew := 0; nephew < 2 && sibling.height > 0; nephew++ {
			if saved := sibling.box.area() - t.nodes[child].box.union(t.nodes[sibling.children[1-nephew]].box).area(); saved > most {
				bestSide, bestNephew, most = side, nephew, saved
			}
		}
	}
	if sibling := pair[1-bestSide]; most > 0 {
		t.link(index, bestSide, t.nodes[sibling].children[bestNephew])
		t.link(sibling, bestNephew, pair[bestSide])
		t.refit(sibling)
	}
}

func (t *tree) refit(index int32) {
	n := &t.nodes[index]
	a, b := &t.nodes[n.children[0]], &t.nodes[n.children[1]]
	n.box, n.height = a.box.union(b.box), 1+max(a.height, b.height)
}
