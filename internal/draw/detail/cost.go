package detail

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// move is a vertex that may be moved, at a cost.
type move struct {
	cost   float64
	vertex int32
}

// listMoves appends the moves that cost no more than limit, cheapest first.
func (p *patch) listMoves(queue []move, limit float64) []move {
	for i := range p.vertices {
		v := &p.vertices[i]
		if !v.fixed && v.stale {
			p.choose(int32(i), -1)
		}
		v.stale = false
		if !v.fixed && v.cost <= limit {
			queue = append(queue, move{v.cost, int32(i)})
		}
	}
	slices.SortFunc(queue, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	return queue
}

// choose picks the neighbour, other than one that was refused, that is nearest to a vertex's planes.
func (p *patch) choose(index, refused int32) {
	v, best := &p.vertices[index], math.Inf(1)
	v.cost, v.checked = best, false
	for i := 0; i < len(v.fan) && len(v.fan) <= widestFan; i++ {
		next, _ := p.faces[v.fan[i]].rim(index)
		if v.seam {
			if _, along := p.heirsOf(index, next); !along {
				continue
			}
		}
		to := p.vertices[next].position
		cost := v.planes.distance(to)
		if rank := cost + 1e-4*to.sub(v.position).size(); rank < best && next != refused { // on a plane, the nearest
			best, v.onto, v.cost = rank, next, cost
		}
	}
}

// check works out the whole cost of a vertex's move. If that cannot be made, it tries one other.
func (p *patch) check(index int32) {
	v := &p.vertices[index]
	if v.checked {
		return
	}
	gap := p.gapLeftBy(index)
	if math.IsInf(gap, 1) {
		p.choose(index, v.onto)
		gap = p.gapLeftBy(index)
	}
	v.cost, v.checked = max(v.cost, gap), true
	if v.cost > max(float64(v.room), exact) {
		v.cost = math.Inf(1)
	}
}

// gapLeftBy is how far a vertex would be from the surface after its move, or infinity if that would fold a face over or pinch the surface.
func (p *patch) gapLeftBy(index int32) float64 {
	const leastAgreement = 0.5                                          // the cosine of the most that a face may turn
	v, gaps := &p.vertices[index], [2]float64{math.Inf(1), math.Inf(1)} // on each side of a seam
	h, ok := p.heirsOf(index, v.onto)
	if !ok || !p.meetsOnlyAtTheEdge(index) {
		return math.Inf(1)
	}
	for _, i := range v.fan {
		f := &p.faces[i]
		next, last := f.rim(index)
		if next == v.onto || last == v.onto {
			continue
		}
		before, after := p.normalOf(index, next, last), p.normalOf(v.onto, next, last)
		if !(before.dot(after) > leastAgreement*before.size()*after.size()) {
			return math.Inf(1)
		}
		side := h.sideOf(f.idAt(index))
		at := func(v int32, id uint32) sample { return sample{p.vertices[v].position, &p.values[id]} }
		gaps[side] = min(gaps[side], at(index, h.from[side]).gapTo(at(v.onto, h.to[side]), at(next, f.idAt(next)), at(last, f.idAt(last)), gaps[side]))
	}
	if v.seam {
		return max(gaps[0], gaps[1])
	}
	return gaps[0]
}

// meetsOnlyAtTheEdge reports whether a vertex and its goal share just the two neighbours beside their edge.
func (p *patch) meetsOnlyAtTheEdge(index int32) bool {
	v, shared := &p.vertices[index], 0
	for _, own := range v.fan {
		neighbour, _ := p.faces[own].rim(index)
		for _, other := range p.vertices[v.onto].fan {
			if next, last := p.faces[other].rim(v.onto); next == neighbour || last == neighbour {
				shared++
				break
			}
		}
	}
	return shared == 2
}

// sample is a vertex as one face has it.
type sample struct {
	position vec
	values   *Values
}

// gapTo is how far the vertex is from a triangle, in metres, with a slide of its texture
// or a change of its shade counted as a distance too. Past enough, it need not be exact.
func (v sample) gapTo(a, b, c sample, enough float64) float64 {
	u, w, offset := b.position.sub(a.position), c.position.sub(a.position), v.position.sub(a.position)
	n := u.cross(w)
	area := n.dot(n)
	second, third := offset.cross(w).dot(n)/area, u.cross(offset).dot(n)/area
	switch { // outside, the nearest point of the edge that it is beyond
	case second < 0:
		second, third = 0, shareAlong(offset, w)
	case third < 0:
		second, third = shareAlong(offset, u), 0
	case second+third > 1:
		third = shareAlong(offset.sub(u), w.sub(u))
		second = 1 - third
	}
	gap := offset.sub(u.times(second)).sub(w.times(third)).size()
	if gap >= enough {
		return gap
	}
	var slide, span, shade float64
	for k := range v.values {
		toSecond, toThird := float64(b.values[k]-a.values[k]), float64(c.values[k]-a.values[k])
		off := math.Abs(float64(v.values[k]-a.values[k]) - second*toSecond - third*toThird)
		if k < 2 {
			slide, span = slide+off, span+math.Abs(toSecond)+math.Abs(toThird)
		} else {
			shade = max(shade, off)
		}
	}
	const shadeWeight = 0.1
	return max(gap, (u.size()+w.size())*max(slide/(span+1e-12), shadeWeight*shade))
}

func shareAlong(offset, edge vec) float64 {
	return mgl64.Clamp(offset.dot(edge)/edge.dot(edge), 0, 1)
}
