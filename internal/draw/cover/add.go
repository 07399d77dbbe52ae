package cover

import (
	"encoding/binary"
	"math"
)

// fixed is a place in the band, in 2³²ths of a pixel, and half a pixel on. So its whole part is the first pixel whose centre is past it.
type fixed struct{ x, y int64 }

const fixedBits = 32

func (b *Buffer) fix(x, y float32) fixed {
	const one, half = 1 << fixedBits, 1 << (fixedBits - 1)
	return fixed{
		min(max(int64(x*one)-int64(b.left)*one, 0), int64(b.right-b.left)*one) + half,
		min(max(int64(y*one), 0), int64(b.height)*one) + half,
	}
}

// Add covers the pixels of an opaque polygon.
func (b *Buffer) Add(p *Polygon) {
	const slack = 1 << (fixedBits - 8) // for an edge's rounding
	low, high := b.fix(p.Left, p.Top), b.fix(p.Right, p.Bottom)
	top, bottom := int(low.y>>fixedBits), int(high.y>>fixedBits)
	if top == bottom || low.x>>fixedBits == high.x>>fixedBits {
		return
	}
	last := &p.Corners[len(p.Corners)-1]
	from := b.fix(last[0], last[1])
	for i := range p.Corners {
		to := b.fix(p.Corners[i][0], p.Corners[i][1])
		b.mark(from, to)
		from = to
	}
	left, right := int((low.x-slack)>>fixedBits)/TileSize, int((high.x+slack)>>fixedBits)/TileSize
	for row := top / TileSize; row*TileSize < bottom; row++ {
		b.addRow(p, row, left, right)
	}
}

// addRow takes up the flips in a row of tiles, from one column of the band to another.
func (b *Buffer) addRow(p *Polygon, row, left, right int) {
	var off mask // the screen
	if (row+1)*TileSize > b.height {
		off = b.belowScreen
	}
	own := bound{slope: p.slopeAt(b.first+left, row)}
	first, spread := own.middle, reach*(abs(own.perX)+abs(own.perY))
	tiles := b.tiles[row*b.columns:][:b.columns]
	var m0, m1, m2, m3 uint64
	for column := left; column <= right; column++ {
		flips := (*[2 * TileSize]byte)(b.flips[column*b.flipStride+row*2*TileSize:])
		m0, m1 = carry(m0)^binary.LittleEndian.Uint64(flips[0:]), carry(m1)^binary.LittleEndian.Uint64(flips[8:])
		m2, m3 = carry(m2)^binary.LittleEndian.Uint64(flips[16:]), carry(m3)^binary.LittleEndian.Uint64(flips[24:])
		clear(flips[:])
		if m0|m1|m2|m3 == 0 || column >= len(tiles) || p.Most <= tiles[column].whole.level {
			continue
		}
		own.middle = first + float32((column-left)*TileSize)*own.perX
		own.level = max(p.Least, own.middle-spread)
		if column == len(tiles)-1 {
			off = mask{off[0] | b.pastRight[0], off[1] | b.pastRight[1], off[2] | b.pastRight[2], off[3] | b.pastRight[3]}
		}
		tiles[column].add(own, m0|off[0], m1|off[1], m2|off[2], m3|off[3])
	}
}

// carry fills each of four rows that ended covered, for the next tile.
func carry(rows uint64) uint64 { return (rows >> 15 & 0x0001_0001_0001_0001) * math.MaxUint16 }

// mark flips each row that an edge crosses, from there to the end of the tile.
func (b *Buffer) mark(from, to fixed) {
	if from.y > to.y { // from the upper end, so that two polygons agree on a shared edge
		from, to = to, from
	}
	first, end := from.y>>fixedBits, to.y>>fixedBits
	if first == end {
		return
	}
	perRow := float64(to.x-from.x) / float64(to.y-from.y)
	x, step := from.x+int64(perRow*float64((first+1)<<fixedBits-from.y)), int64(perRow*(1<<fixedBits))
	flips, stride := b.flips, int64(b.flipStride)
	for at := 2 * first; at < 2*end; at += 2 {
		row := (*[2]byte)(flips[x>>(fixedBits+4)*stride+at:])
		binary.LittleEndian.PutUint16(row[:], binary.LittleEndian.Uint16(row[:])^fromPixel[x>>fixedBits&(TileSize-1)])
		x += step
	}
}

// fromPixel is the bits of a tile's row, from each pixel on.
var fromPixel = func() (rows [TileSize]uint16) {
	for i := range rows {
		rows[i] = math.MaxUint16 << i
	}
	return rows
}()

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
