package collide

// nearestSearch finds the triangle nearest to a segment.
type nearestSearch struct {
	mesh  *Mesh
	a, b  vec
	box   bounds  // round the segment, relative to the mesh's low corner
	reach float64 // shrinks to the best distance so far
	best  contact
}

func (m *Mesh) nearest(a, b vec, reach float64) contact {
	box := bounds{a.min(b).sub(m.bounds.low), a.max(b).sub(m.bounds.low)}.grown(float32Slack * m.extent)
	search := nearestSearch{mesh: m, a: a, b: b, box: box, reach: reach, best: contact{distance: miss}}
	search.visit(&m.nodes[0])
	return search.best
}

// visit searches a node's children, nearest box first.
func (s *nearestSearch) visit(n *node) {
	var order [width]ref
	var gaps [width]float64 // squared
	count := 0
	for i, child := range &n.children {
		if child == 0 {
			break
		}
		gap := squaredGap(n.box(i), s.box)
		if gap > s.reach*s.reach {
			continue
		}
		slot := count
		for ; slot > 0 && gaps[slot-1] > gap; slot-- {
			order[slot], gaps[slot] = order[slot-1], gaps[slot-1]
		}
		order[slot], gaps[slot] = child, gap
		count++
	}
	for i, child := range order[:count] {
		if gaps[i] > s.reach*s.reach {
			return
		}
		if child > 0 {
			s.visit(&s.mesh.nodes[child])
			continue
		}
		for t, end := child.span(); t < end; t++ {
			if found := s.mesh.triangles[t].nearest(s.a, s.b, s.reach); found.distance <= s.reach && found.distance < s.best.distance {
				s.best, s.reach = found, found.distance
			}
		}
	}
}

func squaredGap(a, b bounds) float64 {
	gap := vec{
		positivePart(a.low.x-b.high.x, b.low.x-a.high.x),
		positivePart(a.low.y-b.high.y, b.low.y-a.high.y),
		positivePart(a.low.z-b.high.z, b.low.z-a.high.z),
	}
	return gap.dot(gap)
}

// positivePart returns whichever is above 0; both cannot be.
func positivePart(a, b float64) float64 {
	if a > 0 {
		return a
	}
	if b > 0 {
		return b
	}
	return 0
}
