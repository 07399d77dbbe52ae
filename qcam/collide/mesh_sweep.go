package collide

import "math"

// usualDepth is the most levels that the tree of a real level has. A walk leaves
// up to width − 1 siblings on its stack at each.
const usualDepth = 9

// pending is a child whose box the sweep enters after distance metres.
type pending struct {
	child    ref
	distance float32
}

// walk is a sweep on its way through a mesh's tree: a ray against boxes grown
// by the radius. The assembly depends on this layout.
type walk struct {
	nearOrigin [3]float32 // the origin, shifted by the radius for the planes that the ray enters by
	farOrigin  [3]float32 // and for those that it leaves by
	inverse    [3]float32 // 1 over the direction
	nearPlane  [3]int32   // the index in node.planes of each entry plane
	farPlane   [3]int32
	limit      float32 // boxes entered later than this are skipped
	size       int32
	stack      []pending // nearest last
}

// float32Slack covers the rounding of boxes, of the origin and of the slab
// arithmetic, relative to the coordinates involved: 16 units in the last place.
const float32Slack = 1.0 / (1 << 20)

func (w *walk) aim(axis int, origin, direction, radius float64) {
	backward := int32(math.Float64bits(direction) >> 63)
	radius = math.Copysign(radius, direction)
	w.nearOrigin[axis], w.farOrigin[axis] = float32(origin+radius), float32(origin-radius)
	w.inverse[axis] = 1 / float32(direction+math.Copysign(flattest, direction))
	w.nearPlane[axis], w.farPlane[axis] = int32(axis)+3*backward, int32(axis)+3-3*backward
}

// sweep returns the distance to the first triangle touched, or miss, and that
// triangle. Go clears a stack before use, so the usual tree gets a short one.
func (m *Mesh) sweep(origin, direction vec, length, radius float64) (first float64, triangle int32) {
	var w walk
	var short [(width-1)*usualDepth + 1]pending
	if w.stack = short[:]; m.depth > usualDepth {
		w.stack = make([]pending, (width-1)*(maxDepth+1)+1)
	}
	way := path{origin, direction, length, radius}
	from := origin.sub(m.bounds.low)
	padded := radius + float32Slack*(m.extent+from.size()+radius)
	w.aim(0, from.x, direction.x, padded)
	w.aim(1, from.y, direction.y, padded)
	w.aim(2, from.z, direction.z, padded)
	w.limit = float32(length * (1 + float32Slack))
	w.size = 1 // the zeroed bottom of the stack is the root

	first = miss
	for leaf := w.nextLeaf(m); leaf != 0; leaf = w.nextLeaf(m) {
		for i, end := leaf.span(); i < end; i++ {
			if distance := m.triangles[i].sweep(&way); distance <= way.length && distance < first {
				if distance == 0 {
					return 0, i
				}
				first, way.length, triangle = distance, distance, i
				w.limit = float32(distance * (1 + float32Slack))
			}
		}
	}
	return first, triangle
}

// nextLeafPortable returns the next leaf whose box the sweep enters, nearest
// sibling first, or 0 when there are no more. The assembly does the same
// arithmetic in the same order, so both visit the same leaves.
func (w *walk) nextLeafPortable(nodes []node) ref {
	for w.size > 0 {
		w.size--
		top := w.stack[w.size]
		if top.distance > w.limit {
			continue
		}
		if top.child < 0 {
			return top.child
		}
		w.pushEntered(&nodes[top.child])
	}
	return 0
}

func (w *walk) pushEntered(n *node) {
	base := w.size
	for i := range width {
		enter, leave := float32(0), w.limit
		for k := range 3 {
			if t := (n.planes[w.nearPlane[k]][i] - w.nearOrigin[k]) * w.inverse[k]; t > enter {
				enter = t
			}
			if t := (n.planes[w.farPlane[k]][i] - w.farOrigin[k]) * w.inverse[k]; t < leave {
				leave = t
			}
		}
		if enter > leave {
			continue
		}
		slot := w.size
		for ; slot > base && w.stack[slot-1].distance < enter; slot-- {
			w.stack[slot] = w.stack[slot-1]
		}
		w.stack[slot] = pending{n.children[i], enter}
		w.size++
	}
}
