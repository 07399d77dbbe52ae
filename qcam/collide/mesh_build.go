package collide

import (
	"math"
	"slices"
)

const (
	bins = 16

	// Below maxCostDepth, clusters are halved by count, which bounds the depth,
	// and so the traversal's stack, on any input.
	maxCostDepth = 11
	maxDepth     = maxCostDepth + 9 // 8⁹ is MaxTriangles
)

// box32 is an axis-aligned box while a tree is built.
type box32 struct{ low, high [3]float32 }

var infinity32 = float32(math.Inf(1))

var emptyBox = box32{
	low:  [3]float32{infinity32, infinity32, infinity32},
	high: [3]float32{-infinity32, -infinity32, -infinity32},
}

func (b *box32) include(c *box32) {
	b.low[0], b.high[0] = min(b.low[0], c.low[0]), -min(-b.high[0], -c.high[0])
	b.low[1], b.high[1] = min(b.low[1], c.low[1]), -min(-b.high[1], -c.high[1])
	b.low[2], b.high[2] = min(b.low[2], c.low[2]), -min(-b.high[2], -c.high[2])
}

// sweptPadding grows each box, in metres, when its cost is judged. A sphere
// meets flat and small boxes far more often than a ray would.
const sweptPadding = 0.4

func (b *box32) area() float32 {
	x, y, z := b.high[0]-b.low[0]+sweptPadding, b.high[1]-b.low[1]+sweptPadding, b.high[2]-b.low[2]+sweptPadding
	return x*y + y*z + z*x
}

// item is one triangle's box.
type item struct {
	box32
	source int32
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
}

// build makes the tree top down, splitting by surface area.
func (m *Mesh) build(triangles []Triangle) {
	b := builder{items: make([]item, len(triangles)), nodes: make([]node, 0, len(triangles)/4+1)}
	centre := m.centre.array()
	for i := range triangles {
		t, it := &triangles[i], &b.items[i]
		it.source = int32(i)
		for k := range 3 {
			// Rounding to float32 is made up for by the padding of each query.
			p, q, r := float32(t[0][k]-centre[k]), float32(t[1][k]-centre[k]), float32(t[2][k]-centre[k])
			it.low[k], it.high[k] = min(p, q, r), max(p, q, r)
		}
	}
	b.addNode(b.cluster(0, len(triangles)), 0)

	m.nodes = slices.Clone(b.nodes) // without the spare capacity
	m.triangles, m.source = make([]Triangle, len(triangles)), make([]int32, len(triangles))
	for i := range b.items {
		m.source[i] = b.items[i].source
		m.triangles[i] = triangles[m.source[i]]
	}
}

func (b *builder) cluster(first, end int) cluster {
	c := cluster{emptyBox, first, end}
	for i := first; i < end; i++ {
		c.include(&b.items[i].box32)
	}
	return c
}

// addNode splits a cluster into a node's children, and those in turn.
func (b *builder) addNode(whole cluster, depth int) ref {
	var parts [width]cluster
	count := b.divide(whole, &parts, depth >= maxCostDepth)
	index := len(b.nodes)
	b.nodes = append(b.nodes, node{})
	for i := range parts {
		box, child := &emptyBox, ref(0)
		if part := &parts[i]; i < count {
			box = &part.box32
			if part.count() <= maxLeaf {
				child = leafRef(part.first, part.count())
			} else {
				child = b.addNode(*part, depth+1)
			}
		}
		n := &b.nodes[index]
		n.children[i] = child
		for k := range 3 {
			n.planes[k][i], n.planes[k+3][i] = box.low[k], box.high[k]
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

// split parts a cluster in two along the cheapest of the planes between bins.
func (b *builder) split(c cluster, byCount bool) (left, right cluster) {
	items := b.items[c.first:c.end]
	if plan, ok := cheapestSplit(items); ok && !byCount {
		i, j := 0, len(items)-1
		for i <= j {
			if plan.bin(&items[i].box32) < plan.boundary {
				i++
			} else {
				items[i], items[j] = items[j], items[i]
				j--
			}
		}
		return cluster{plan.left, c.first, c.first + i}, cluster{plan.right, c.first + i, c.end}
	}
	middle := c.first + len(items)/2
	return b.cluster(c.first, middle), b.cluster(middle, c.end)
}

// binning sorts boxes into bins by their centres along one axis.
type binning struct {
	axis         int
	start, scale float32
}

func (b binning) bin(box *box32) int {
	return int((box.low[b.axis]+box.high[b.axis]-b.start)*b.scale) & (bins - 1)
}

type splitPlan struct {
	binning
	boundary    int // the first bin on the right
	left, right box32
}

func cheapestSplit(items []item) (best splitPlan, found bool) {
	used := min(bins, 2+len(items)/2) // small clusters are most of the work, and gain nothing from more
	cheapest := infinity32
	for axis := range 3 {
		low, high := infinity32, infinity32
		for i := range items {
			centre := items[i].low[axis] + items[i].high[axis]
			low, high = min(low, centre), min(high, -centre)
		}
		spread := -high - low
		if spread < 1e-12 {
			continue
		}
		by := binning{axis, low, float32(used) * 0.9999 / spread}
		var boxes, rights [bins]box32
		var counts [bins]int
		for i := range used {
			boxes[i] = emptyBox
		}
		for i := range items {
			bin := by.bin(&items[i].box32)
			boxes[bin].include(&items[i].box32)
			counts[bin]++
		}
		right := emptyBox
		for i := used - 1; i > 0; i-- {
			right.include(&boxes[i])
			rights[i] = right
		}
		left, onLeft := emptyBox, 0
		for i := 1; i < used; i++ {
			if counts[i-1] == 0 {
				continue
			}
			left.include(&boxes[i-1])
			if onLeft += counts[i-1]; onLeft == len(items) {
				break
			}
			if cost := left.area()*float32(onLeft) + rights[i].area()*float32(len(items)-onLeft); cost < cheapest {
				cheapest, best, found = cost, splitPlan{by, i, left, rights[i]}, true
			}
		}
	}
	return best, found
}
