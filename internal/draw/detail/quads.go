package detail

import (
	"math"
	"slices"
)

// pair joins flat triangles into quadrilaterals, which cost about as much to draw as one of them.
// ids gives the builder's vertex for each that the faces number.
func (t *builder) pair(faces []Face, ids []uint32) []Face {
	// The edges that leave each vertex, as a list. An edge is three times its face, plus its first corner.
	first, next := slices.Repeat([]int32{-1}, len(ids)), make([]int32, 3*len(faces))
	for edge := range next {
		from := faces[edge/3].Corners[edge%3]
		next[edge], first[from] = first[from], int32(edge)
	}
	gone := make([]bool, len(faces))
	free := func(i int) bool { return !gone[i] && !faces[i].Quad() && !faces[i].Curved }
	join := func(i, k int) {
		own := &faces[i]
		a, b, c := own.Corners[(k+1)%3], own.Corners[(k+2)%3], own.Corners[k]
		for edge := first[a]; edge >= 0 && free(i); edge = next[edge] {
			other := &faces[edge/3]
			d := other.Corners[(edge+2)%3]
			if other.Corners[(edge+1)%3] == c && free(int(edge/3)) && other.Source == own.Source && other.Shell == own.Shell &&
				t.continues(ids[a], ids[b], ids[c], ids[d]) {
				own.Corners, own.Fourth, gone[edge/3] = [3]uint32{a, b, c}, d, true
			}
		}
	}
	for turn := range 3 { // the longest edges first, since they are the diagonals
		for i := range faces {
			if free(i) {
				join(i, (t.longestEdge(&faces[i], ids)+turn)%3)
			}
		}
	}
	kept := faces[:0]
	for i := range faces {
		if !gone[i] {
			kept = append(kept, faces[i])
		}
	}
	return kept
}

func (t *builder) longestEdge(f *Face, ids []uint32) (edge int) {
	most := 0.0
	for k := range 3 {
		if length := t.positions[ids[f.Corners[k]]].Sub(t.positions[ids[f.Corners[(k+1)%3]]]).LenSqr(); length > most {
			edge, most = k, length
		}
	}
	return edge
}

// continues reports whether d makes a flat, convex shape with a triangle, beyond its edge from c to a, and has the values that the triangle would give it.
func (t *builder) continues(a, b, c, d uint32) bool {
	const leastTurn, farthest = 1e-3, 8 // shares of the triangle; beyond that, its rounding errors would show
	from := func(id uint32) vec {
		at := t.positions[id].Sub(t.positions[b])
		return vec{at[0], at[1], at[2]}
	}
	u, v, offset := from(a), from(c), from(d)
	n := u.cross(v)
	ofA, ofC := offset.cross(v).dot(n)/n.dot(n), u.cross(offset).dot(n)/n.dot(n)
	if !(min(ofA, ofC, ofA+ofC-1) > leastTurn && ofA+ofC < farthest && math.Abs(offset.dot(n)) <= exact*n.size()) {
		return false
	}
	wanted := t.values[b]
	for k, own := range wanted {
		wanted[k] += float32(ofA)*(t.values[a][k]-own) + float32(ofC)*(t.values[c][k]-own)
	}
	return wanted.like(&t.values[d])
}
