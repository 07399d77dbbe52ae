package detail

import "slices"

// idAt returns the builder's vertex that a face has at one of its corners.
func (f *facet) idAt(v int32) uint32 { return f.Corners[slices.Index(f.local[:], v)] }

// ring reports whether a vertex's faces make one closed ring, and how often their look changes round it.
func (p *patch) ring(v int32) (changes int, closed bool) {
	const folded = -0.99 // a cosine; the two sides of a sheet meet at its border
	fan := p.vertices[v].fan
	if len(fan) < 3 || len(fan) > widestFan {
		return 0, false
	}
	face := &p.faces[fan[0]]
	for i := range fan {
		_, last := face.rim(v)
		next := p.faceWith(v, last)
		if next == nil || (next == &p.faces[fan[0]]) != (i == len(fan)-1) {
			return 0, false
		}
		if next.normal.dot(face.normal) < folded {
			return 0, false
		}
		if next.idAt(v) != face.idAt(v) {
			changes++
		}
		face = next
	}
	return changes, true
}

// faceWith returns the face that has an edge from one vertex to another, or nil.
func (p *patch) faceWith(from, to int32) *facet {
	for _, i := range p.vertices[from].fan {
		if next, _ := p.faces[i].rim(from); next == to {
			return &p.faces[i]
		}
	}
	return nil
}

// heirs says, for each side of the edge along which a vertex moves, which of the builder's vertices becomes which.
type heirs struct{ from, to [2]uint32 }

func (p *patch) heirsOf(index, onto int32) (h heirs, ok bool) {
	for side, f := range [2]*facet{p.faceWith(index, onto), p.faceWith(onto, index)} {
		if f == nil {
			return h, false
		}
		h.from[side], h.to[side] = f.idAt(index), f.idAt(onto)
	}
	if p.vertices[index].seam {
		return h, h.from[0] != h.from[1]
	}
	return h, h.to[0] == h.to[1]
}

func (h *heirs) sideOf(id uint32) int {
	if id == h.from[0] {
		return 0
	}
	return 1
}
