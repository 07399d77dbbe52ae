package collide

import (
	"math"
	"slices"
)

const (
	// Below maxCostDepth, clusters are halved by count, which bounds the depth,
	// and so the traversal's stack, on any input.
	maxCostDepth = 11
	maxDepth     = maxCostDepth + 9 // 8⁹ is MaxTriangles
)

// box32 is an axis-aligned box while a tree is built. It holds the bits of
// float32s that are never negative, since integers are quicker to order.
type box32 struct{ low, high [3]uint32 }

var emptyBox = box32{low: [3]uint32{math.MaxUint32, math.MaxUint32, math.MaxUint32}}

var infinity32 = float32(math.Inf(1))

func (b *box32) include(c *box32) {
	b.low[0], b.high[0] = min(b.low[0], c.low[0]), max(b.high[0], c.high[0])
	b.low[1], b.high[1] = min(b.low[1], c.low[1]), max(b.high[1], c.high[1])
	b.low[2], b.high[2] = min(b.low[2], c.low[2]), max(b.high[2], c.high[2])
}

// sweptPadding grows each box, in metres, when its cost is judged. A sphere
// meets flat and small boxes far more often than a ray would.
const sweptPadding = 0.4

func (b *box32) side(axis int) float32 {
	return math.Float32frombits(b.high[axis]) - math.Float32frombits(b.low[axis]) + sweptPadding
}

func (b *box32) area() float32 {
	x, y, z := b.side(0), b.side(1), b.side(2)
	return x*y + y*z + z*x
}

func (b *box32) twiceCentre(axis int) float32 {
	return math.Float32frombits(b.low[axis]) + math.Float32frombits(b.high[axis])
}

// item is one triangle's box.
type item struct {
	box32
	source int32
	_      int32 // 32 bytes are copied in two moves that do not overlap
}

// cluster is a run of items that will become one child.
type cluster struct {
	box32
	first, end int
}

func (c *cluster) count() int { return c.end - c.first }

type builder struct {
	items []item
	nodes []node
	depth int
}

// build makes the tree top down, splitting by surface area.
func (m *Mesh) build(triangles []Triangle) {
	b := builder{items: make([]item, len(triangles)), nodes: make([]node, 0, len(triangles)/5+8)}
	corner := m.bounds.low.array()
	for i := range triangles {
		t, it := &triangles[i], &b.items[i]
		it.source = int32(i)
		for k := range 3 {
			// Rounding to float32 is made up for by the padding of each query.
			bits := func(x float64) uint32 { return math.Float32bits(float32(x-corner[k])) &^ (1 << 31) } // −0 is 0
			p, q, r := bits(t[0][k]), bits(t[1][k]), bits(t[2][k])
			it.low[k], it.high[k] = min(p, q, r), max(p, q, r)
		}
	}
	b.addNode(b.cluster(0, len(triangles)), 0)

	m.nodes = b.nodes
	if cap(m.nodes) > len(m.nodes)*5/4+8 {
		m.nodes = slices.Clone(m.nodes)
	}
	m.depth = b.depth
	m.triangles, m.source = make([]Triangle, len(triangles)), make([]int32, len(triangles))
	for i := range b.items {
		m.source[i] = b.items[i].source
		m.triangles[i] = triangles[m.source[i]]
	}
}

func (b *builder) cluster(first, end int) cluster {
	lowX, lowY, lowZ := emptyBox.low[0], emptyBox.low[1], emptyBox.low[2] // these stay in registers
	var highX, highY, highZ uint32
	items := b.items[first:end]
	for i := range items {
		it := &items[i]
		lowX, lowY, lowZ = min(lowX, it.low[0]), min(lowY, it.low[1]), min(lowZ, it.low[2])
		highX, highY, highZ = max(highX, it.high[0]), max(highY, it.high[1]), max(highZ, it.high[2])
	}
	return cluster{box32{[3]uint32{lowX, lowY, lowZ}, [3]uint32{highX, highY, highZ}}, first, end}
}

// addNode splits a cluster into a node's children, and those in turn.
func (b *builder) addNode(whole cluster, depth int) ref {
	var parts [width]cluster
	count := b.divide(whole, &parts, depth >= maxCostDepth)
	index := len(b.nodes)
	b.depth = max(b.depth, depth+1)
	b.nodes = append(b.nodes, node{})
	for i := range parts {
		part, child := &parts[i], ref(0)
		switch {
		case i >= count:
			part.box32 = box32{low: [3]uint32{math.Float32bits(infinity32)}, high: [3]uint32{math.Float32bits(-infinity32)}}
		case part.count() <= maxLeaf:
			child = leafRef(part.first, part.count())
		default:
			child = b.addNode(*part, depth+1)
		}
		n := &b.nodes[index]
		n.children[i] = child
		for k := range 3 {
			n.planes[k][i], n.planes[k+3][i] = math.Float32frombits(part.low[k]), math.Float32frombits(part.high[k])
		}
	}
	return ref(index)
}

// divide fills parts by splitting the largest again and again.
func (b *builder) divide(whole cluster, parts *[width]cluster, byCount bool) (count int) {
	if whole.count() <= width {
		for i := range whole.count() {
			parts[i] = cluster{b.items[whole.first+i].box32, whole.first + i, whole.first + i + 1}
		}
		return whole.count()
	}
	parts[0] = whole
	for count = 1; count < width; count++ {
		largest, most := 0, float32(-1)
		for i := range count {
			size := parts[i].area()
			switch n := parts[i].count(); {
			case n == 1:
				continue
			case byCount:
				size = float32(n)
			case n <= width:
				size *= 1e-9 // it fits one node as it is: splitting it would leave two half empty
			}
			if size > most {
				largest, most = i, size
			}
		}
		parts[largest], parts[count] = b.split(parts[largest], byCount)
	}
	return count
}
