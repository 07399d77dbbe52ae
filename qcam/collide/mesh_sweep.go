package collide

import "math"

// mostPending bounds a walk's stack: it leaves up to width − 1 siblings there at each level.
const mostPending = (width-1)*(maxDepth+1) + 1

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
	triangle   int32   // the first that is touched
	first      float64 // after how many metres, or miss
	way        path    // in the mesh's frame; it ends at the first contact so far
}

// stack has the nearest last.
type stack struct {
	list [mostPending]pending
	size int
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

// sweep returns the distance to the first triangle touched, or miss, and that triangle.
func (m *Mesh) sweep(origin, direction vec, length, radius float64) (first float64, triangle int32) {
	var w walk
	// Field by field: a copy of a whole struct that was just written stalls the processor.
	w.way.origin, w.way.direction, w.way.length, w.way.radius = origin, direction, length, radius
	from := origin.sub(m.bounds.low)
	padded := radius + float32Slack*(m.extent+from.size()+radius)
	w.aim(0, from.x, direction.x, padded)
	w.aim(1, from.y, direction.y, padded)
	w.aim(2, from.z, direction.z, padded)
	w.limit, w.first = float32(length*(1+float32Slack)), miss
	w.run(m)
	return w.first, w.triangle
}

// runPortable tries each leaf whose box the sweep enters, nearest sibling first.
// The assembly does the same arithmetic in the same order, so both give the same bits.
func (w *walk) runPortable(m *Mesh) {
	s := stack{size: 1} // its zeroed bottom is the root
	for s.size > 0 && w.first > 0 {
		s.size--
		switch top := s.list[s.size]; {
		case top.distance > w.limit:
		case top.child < 0:
			w.tryLeaf(m, top.child)
		default:
			w.pushEntered(&s, &m.nodes[top.child])
		}
	}
}

func (w *walk) tryLeaf(m *Mesh, leaf ref) {
	for i, end := leaf.span(); i < end; i++ {
		if distance := m.triangles[i].sweepPortable(&w.way); distance <= w.way.length && distance < w.first {
			w.first, w.way.length, w.triangle = distance, distance, i
			w.limit = float32(distance * (1 + float32Slack))
		}
	}
}

// pushEntered orders distances by their bits, as integers, which needs no branch
// on any processor. That misorders only negative ones, which all lose to 0 alike.
func (w *walk) pushEntered(s *stack, n *node) {
	bits := func(plane, origin, inverse float32) int32 { return int32(math.Float32bits((plane - origin) * inverse)) }
	nearX, nearY, nearZ := &n.planes[w.nearPlane[0]], &n.planes[w.nearPlane[1]], &n.planes[w.nearPlane[2]]
	farX, farY, farZ := &n.planes[w.farPlane[0]], &n.planes[w.farPlane[1]], &n.planes[w.farPlane[2]]
	near, far, inverse := &w.nearOrigin, &w.farOrigin, &w.inverse
	base, limit := s.size, int32(math.Float32bits(w.limit))
	for i := range width {
		enter := max(0, bits(nearX[i], near[0], inverse[0]), bits(nearY[i], near[1], inverse[1]), bits(nearZ[i], near[2], inverse[2]))
		if enter > min(limit, bits(farX[i], far[0], inverse[0]), bits(farY[i], far[1], inverse[1]), bits(farZ[i], far[2], inverse[2])) {
			continue
		}
		slot, distance := s.size, math.Float32frombits(uint32(enter))
		for ; slot > base && s.list[slot-1].distance < distance; slot-- {
			s.list[slot] = s.list[slot-1]
		}
		s.list[slot] = pending{n.children[i], distance}
		s.size++
	}
}
