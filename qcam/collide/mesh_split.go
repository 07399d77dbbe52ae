package collide

import "math"

const (
	bins = 16

	// A cluster of up to this many items is tried across only its two longest sides, or its longest.
	smallCluster, tinyCluster = 48, 12

	maxSamples = 128 // items looked at to choose a plane; more change little
)

// split parts a cluster in two along the cheapest of the planes between bins.
func (b *builder) split(c cluster, byCount bool) (left, right cluster) {
	items := b.items[c.first:c.end]
	onLeft := len(items) / 2
	if plane, ok := cheapestPlane(items, &c.box32); ok && !byCount {
		onLeft = 0
		for i := range items { // swapping always is quicker than a branch that cannot be foreseen
			goesLeft := int(math.Float32bits(items[i].twiceCentre(plane.axis)-plane.twiceAt) >> 31)
			items[i], items[onLeft] = items[onLeft], items[i]
			onLeft += goesLeft
		}
		if onLeft == 0 || onLeft == len(items) { // rounding put the plane beside them all
			onLeft = len(items) / 2
		}
	}
	return b.cluster(c.first, c.first+onLeft), b.cluster(c.first+onLeft, c.end)
}

type splitPlane struct {
	axis    int
	twiceAt float32
}

func cheapestPlane(items []item, whole *box32) (best splitPlane, found bool) {
	stride := len(items)/maxSamples | 1 // odd, so that it does not keep step with quads
	used := min(bins, 2+len(items)/3)   // small clusters are most of the work, and gain nothing from more
	cheapest := infinity32
	for axis := range 3 {
		side, others := whole.side(axis), [2]float32{whole.side((axis + 1) % 3), whole.side((axis + 2) % 3)}
		if len(items) <= smallCluster && side < min(others[0], others[1]) || len(items) <= tinyCluster && side < max(others[0], others[1]) {
			continue
		}
		low, high := uint32(math.MaxUint32), uint32(0)
		for i := 0; i < len(items); i += stride {
			centre := math.Float32bits(items[i].twiceCentre(axis))
			low, high = min(low, centre), max(high, centre)
		}
		start := math.Float32frombits(low)
		binWidth := (math.Float32frombits(high) - start) / (float32(used) * 0.9999)
		if binWidth < 1e-12 {
			continue
		}
		var boxes [bins]box32
		var counts [bins]float32
		for i := range used {
			boxes[i] = emptyBox
		}
		for i, scale := 0, 1/binWidth; i < len(items); i += stride {
			bin := int((items[i].twiceCentre(axis)-start)*scale) & (bins - 1)
			boxes[bin].include(&items[i].box32)
			counts[bin]++
		}
		if boundary, cost := cheapestBoundary(boxes[:used], counts[:used]); cost < cheapest {
			cheapest, best, found = cost, splitPlane{axis, start + float32(boundary)*binWidth}, true
		}
	}
	return best, found
}

// cheapestBoundary returns the first bin on the right of the best split. The
// first and last bins are never empty.
func cheapestBoundary(boxes []box32, counts []float32) (boundary int, cheapest float32) {
	var rightCosts [bins]float32
	box, count := emptyBox, float32(0)
	for i := len(boxes) - 1; i > 0; i-- {
		box.include(&boxes[i])
		count += counts[i]
		rightCosts[i] = box.area() * count
	}
	box, count, cheapest = emptyBox, 0, infinity32
	for i := 1; i < len(boxes); i++ {
		box.include(&boxes[i-1])
		count += counts[i-1]
		if cost := box.area()*count + rightCosts[i]; cost < cheapest {
			boundary, cheapest = i, cost
		}
	}
	return boundary, cheapest
}
