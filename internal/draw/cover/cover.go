// Package cover remembers what opaque polygons have covered on a screen, so that what lies behind them need not be drawn.
// Coverage is exact, at pixel centres, and depth is a bound for each tile. Depths are 1/w: greater is nearer.
package cover

import (
	"math"
	"slices"
)

// TileSize is in pixels each way.
const TileSize = 16

const (
	reach  = TileSize/2 - 0.5 // pixels from the middle of a tile to its outer centres
	margin = 1.0002           // what is nearly level with a surface is left to the depth passes
)

// Polygon is convex, in either winding, and on the screen.
type Polygon struct {
	Corners [][2]float32 // pixels
	Bounds
	X, Y, Z     float64 // its depth is X·x + Y·y + Z
	Least, Most float32 // of its depth
}

// Bounds is a rectangle, in pixels.
type Bounds struct{ Left, Top, Right, Bottom float32 }

// With returns the rectangle grown to hold a point.
func (b Bounds) With(x, y float32) Bounds {
	return Bounds{min(b.Left, x), min(b.Top, y), max(b.Right, x), max(b.Bottom, y)}
}

// NoBounds holds no point.
func NoBounds() Bounds {
	return Bounds{math.MaxFloat32, math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32}
}

// slope is depth over a tile.
type slope struct{ middle, perX, perY float32 }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// above is the most by which a slope is nearer than another, anywhere in the tile.
func (s slope) above(other slope) float32 {
	return s.middle - other.middle + reach*(abs(s.perX-other.perX)+abs(s.perY-other.perY))
}

// bound says that some pixels are at least as near as a slope, and as a level.
// The slope lets a thin wall hide its own far side; the level serves for rough surfaces.
type bound struct {
	slope
	level float32
}

// mask has a bit for each pixel of a tile, 16 to a row.
type mask [4]uint64

// tile has a bound for all of its pixels, and a nearer one for those that have been covered since.
type tile struct {
	whole, part bound
	covered     mask
}

// Buffer is the tiles of an upright band of a screen.
type Buffer struct {
	left, right, height int // pixels
	first, columns      int // tiles
	tiles               []tile
	flips               []byte // 16 bits for each row of pixels in each column of tiles, and one more; clear between polygons
	flipStride          int    // bytes in a column
	belowScreen         mask   // of the last row of tiles
	pastRight           mask   // of the last column
}

// Reset uncovers a band between two columns of pixels. left is a multiple of TileSize.
func (b *Buffer) Reset(left, right, height int) {
	b.left, b.right, b.height = left, right, height
	b.first, b.columns = left/TileSize, (right-left+TileSize-1)/TileSize
	rows := (height + TileSize - 1) / TileSize
	b.tiles = slices.Grow(b.tiles[:0], rows*b.columns)[:rows*b.columns]
	b.flipStride = 2*TileSize*rows + 2*TileSize // the extra keeps columns apart in the processor's cache
	b.flips = slices.Grow(b.flips[:0], (b.columns+1)*b.flipStride)[:(b.columns+1)*b.flipStride]
	b.belowScreen, b.pastRight = mask{}, mask{}
	for y := range TileSize {
		if y >= height%TileSize {
			b.belowScreen[y/4] |= math.MaxUint16 << (y % 4 * TileSize)
		}
		if right%TileSize > 0 {
			b.pastRight[y/4] |= uint64(fromPixel[right%TileSize]) << (y % 4 * TileSize)
		}
	}
	clear(b.tiles)
}

func (p *Polygon) slopeAt(column, row int) slope {
	return slope{float32(p.X*(float64(column)+0.5)*TileSize + p.Y*(float64(row)+0.5)*TileSize + p.Z), float32(p.X), float32(p.Y)}
}

// span returns the first and last tiles with a pixel centre between two places.
func span(low, high float32, from, end int) (first, last int) {
	const snap = 0.2 // pixels: drivers move vertices onto a grid
	return tileOf(low+0.5-snap, from, end), tileOf(high-0.5+snap, from, end)
}

func tileOf(place float32, from, end int) int {
	return int(uint(min(max(int(place), from), end-1)) / TileSize)
}

// HidesBox reports whether all of a rectangle is covered by things nearer than depth.
func (b *Buffer) HidesBox(box Bounds, depth float32) bool {
	left, right := span(box.Left, box.Right, b.left, b.right)
	top, bottom := span(box.Top, box.Bottom, 0, b.height)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			if b.tiles[row*b.columns+column-b.first].whole.level <= depth*margin {
				return false
			}
		}
	}
	return true
}

// Hides reports whether all of a polygon is behind what has been added.
func (b *Buffer) Hides(p *Polygon) bool {
	// Most polygons that show do so at their middles.
	corners := p.Corners[:3]
	x, y := (corners[0][0]+corners[1][0]+corners[2][0])*(1.0/3), (corners[0][1]+corners[1][1]+corners[2][1])*(1.0/3)
	if !b.hidesAt(p, tileOf(x, b.left, b.right), tileOf(y, 0, b.height)) {
		return false
	}
	left, right := span(p.Left, p.Right, b.left, b.right)
	top, bottom := span(p.Top, p.Bottom, 0, b.height)
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			if !b.hidesAt(p, column, row) && (left == right || top == bottom || p.touches(column, row)) {
				return false
			}
		}
	}
	return true
}

func (b *Buffer) hidesAt(p *Polygon, column, row int) bool {
	whole := &b.tiles[row*b.columns+column-b.first].whole
	if whole.level > p.Most*margin || whole.level == 0 {
		return whole.level > 0
	}
	own, slack := p.slopeAt(column, row), (margin-1)*whole.level
	return own.above(whole.slope) < -slack || own.above(slope{middle: whole.level}) < -slack
}

// touches reports whether a tile is on the inner side of every edge.
func (p *Polygon) touches(column, row int) bool {
	x, y := (float32(column)+0.5)*TileSize, (float32(row)+0.5)*TileSize
	var leftOfOne, rightOfOne bool
	from := p.Corners[len(p.Corners)-1]
	for _, to := range p.Corners {
		dx, dy := to[0]-from[0], to[1]-from[1]
		side, spread := dx*(y-from[1])-dy*(x-from[0]), (abs(dx)+abs(dy))*TileSize/2
		if spread > 1 { // a shorter edge has no sure direction
			leftOfOne, rightOfOne = leftOfOne || side > spread, rightOfOne || side < -spread
		}
		from = to
	}
	return !leftOfOne || !rightOfOne // inside, it would be on the same side of all
}
