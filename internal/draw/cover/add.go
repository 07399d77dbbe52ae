package cover

import "math"

// Add covers the pixels of an opaque polygon.
func (b *Buffer) Add(p *Polygon) {
	top, bottom := firstCentre(p.Top, 0, b.height), firstCentre(p.Bottom, 0, b.height)
	left, right := firstCentre(p.Left, b.left, b.right), firstCentre(p.Right, b.left, b.right)
	if top == bottom || left == right {
		return
	}
	from := p.Corners[len(p.Corners)-1]
	for _, to := range p.Corners {
		b.mark(from, to, left, right)
		from = to
	}
	for row := top / TileSize; row*TileSize < bottom; row++ {
		var below mask // the screen
		if (row+1)*TileSize > b.height {
			below = b.belowScreen
		}
		var m0, m1, m2, m3 uint64
		for column := left / TileSize; column <= min(right, b.right-1)/TileSize; column++ {
			at := row*b.columns + column - b.first
			flips := &b.flips[at]
			m0, m1, m2, m3 = carry(m0)^flips[0], carry(m1)^flips[1], carry(m2)^flips[2], carry(m3)^flips[3]
			*flips = mask{}
			if t := &b.tiles[at]; m0|m1|m2|m3 != 0 && p.Most > t.whole.level {
				own := p.slopeAt(column, row)
				t.add(bound{own, max(p.Least, own.middle-reach*(abs(own.perX)+abs(own.perY)))}, m0|below[0], m1|below[1], m2|below[2], m3|below[3])
			}
		}
	}
}

// firstCentre returns the first pixel whose centre is past a place.
func firstCentre(place float32, from, end int) int { return min(max(int(place+0.5), from), end) }

// carry fills each of four rows that ended covered, for the next tile.
func carry(rows uint64) uint64 { return (rows >> 15 & 0x0001_0001_0001_0001) * math.MaxUint16 }

// mark flips each row that an edge crosses, from there to the end of the tile. What is past the band's right stays covered.
func (b *Buffer) mark(from, to [2]float32, left, right int) {
	const one = 1 << 32
	if from[1] > to[1] { // from the upper end, so that two polygons agree on a shared edge
		from, to = to, from
	}
	first, end := firstCentre(from[1], 0, b.height), firstCentre(to[1], 0, b.height)
	if first == end {
		return
	}
	perRow := float64(to[0]-from[0]) / float64(to[1]-from[1])
	x, step := int64(one*(float64(from[0])+perRow*(float64(first)+0.5-float64(from[1]))+0.5)), int64(one*perRow)
	flips, columns, width := b.flips, uint(b.columns), uint(b.right-b.left)
	x, left, right = x-int64(b.left)*one, left-b.left, right-b.left
	for y := uint(first); y < uint(end); y++ {
		if pixel := uint(min(max(int(x>>32), left), right)); pixel < width {
			flips[y/TileSize*columns+pixel/TileSize][y/4%4] ^= uint64(uint16(math.MaxUint16)<<(pixel%TileSize)) << (y % 4 * TileSize)
		}
		x += step
	}
}

func (t *tile) raise(own bound) {
	t.whole.level = max(t.whole.level, own.level)
	if own.middle > t.whole.middle {
		t.whole.slope = own.slope
	}
	if t.part.level <= t.whole.level {
		t.covered = mask{}
	}
}

// add takes the four words of a mask.
func (t *tile) add(own bound, m0, m1, m2, m3 uint64) {
	c := &t.covered
	gained, kept := m0&^c[0]|m1&^c[1]|m2&^c[2]|m3&^c[3], c[0]&^m0|c[1]&^m1|c[2]&^m2|c[3]&^m3
	switch {
	case own.level <= t.whole.level:
		return
	case m0&m1&m2&m3 == math.MaxUint64:
		t.raise(own)
		return
	case kept == 0 && (gained != 0 || own.level > t.part.level):
		t.part = own
	case gained == 0:
		return
	default:
		t.part = t.part.join(own)
	}
	c[0], c[1], c[2], c[3] = c[0]|m0, c[1]|m1, c[2]|m2, c[3]|m3
	if c[0]&c[1]&c[2]&c[3] == math.MaxUint64 {
		t.raise(t.part)
	}
}

// join returns a bound that holds wherever either does.
func (b bound) join(other bound) bound {
	first, second := b.slope, other.slope
	first.middle -= max(b.above(other.slope), 0)
	second.middle -= max(other.above(b.slope), 0)
	if second.middle > first.middle {
		first = second
	}
	return bound{first, min(b.level, other.level)}
}
