package render

import (
	"image"
	"math"
	"slices"

	"github.com/quell-go/quell/internal/draw/cover"
)

// cellRows is how many cells the screen is high. More would spare more pixels the depth passes, and send more vertices.
const cellRows = 8

// role is the part that a solid polygon has in the depth passes.
type role uint8

const (
	hiding   role = iota // it may hide something, so it writes its depth
	backdrop             // it hides nothing, and only reads the depth
	bare                 // and so little is before it that it is simply drawn first
)

// cells divide a band into squares, to find the large pieces of floor and wall that hide nothing.
type cells struct {
	size                 int // pixels each way
	first, columns, rows int // cells
	perPixel             float32
	solid                []*polygon
	members              [][]*polygon // by cell: its pieces of solid polygons, and the others that reach into it
}

func cellSize(height int) int { return (height/cellRows/cover.TileSize + 1) * cover.TileSize }

func (c *cells) reset(left, right, height int) {
	c.size = cellSize(height)
	c.first, c.columns, c.rows, c.perPixel = left/c.size, (right-left+c.size-1)/c.size, (height+c.size-1)/c.size, 1/float32(c.size)
	c.solid, c.members = c.solid[:0], slices.Grow(c.members[:0], c.columns*c.rows)[:c.columns*c.rows]
	for i := range c.members {
		c.members[i] = c.members[i][:0]
	}
}

// areaOf returns the cells that some bounds reach into.
func (c *cells) areaOf(b cover.Bounds) image.Rectangle {
	column := func(x float32) int { return min(max(int(x*c.perPixel), c.first), c.first+c.columns-1) }
	row := func(y float32) int { return min(max(int(y*c.perPixel), 0), c.rows-1) }
	return image.Rectangle{image.Pt(column(b.Left), row(b.Top)), image.Pt(column(b.Right)+1, row(b.Bottom)+1)}
}

// lineAfter is where a column or a row ends. The last of a polygon's takes all that is left.
func (c *cells) lineAfter(index, end int) float32 {
	if index == end-1 {
		return math.MaxFloat32
	}
	return float32((index + 1) * c.size)
}

func (c *cells) add(column, row int, piece *polygon) {
	c.solid = append(c.solid, piece)
	c.enter(column, row, piece)
	piece.area, piece.role = abs(twiceArea(piece.Corners))/2, hiding
}

func (c *cells) enter(column, row int, own *polygon) {
	members := &c.members[row*c.columns+column-c.first]
	*members = append(*members, own)
}

// addLoose notes a polygon that is drawn later, but may need to be hidden.
func (c *cells) addLoose(own *polygon) {
	area := c.areaOf(own.Bounds)
	own.area, own.role = 0, hiding
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for column := area.Min.X; column < area.Max.X; column++ {
			c.enter(column, row, own)
		}
	}
}

func (c *cells) deliver(solid *layer) {
	for _, members := range c.members {
		c.assignRoles(members)
	}
	for _, p := range c.solid {
		style := p.style
		style.role = p.role
		into := solid.batchOf(style)
		if len(into.indices) == 0 {
			into.rank = p.rank
		}
		into.add(p.Corners, &p.wash)
	}
}

func (c *cells) assignRoles(members []*polygon) {
	const (
		pixelsPerTest = 8    // a piece is worth a search of the others only if it spares this many for each
		bareBelow     = 0.25 // of a cell: all that may hide
	)
	hidingArea := float32(0)
	for _, p := range members {
		if p.area >= float32(pixelsPerTest*len(members)) && hidesNothing(p, members) {
			p.role = backdrop
		} else {
			hidingArea += p.area
		}
	}
	for _, p := range members {
		if p.role == backdrop && hidingArea < bareBelow*float32(c.size*c.size) {
			p.role = bare
		}
	}
}

func hidesNothing(p *polygon, members []*polygon) bool {
	for _, q := range members {
		if q.Least > p.Most || q == p || q.Left >= p.Right || q.Right <= p.Left || q.Top >= p.Bottom || q.Bottom <= p.Top {
			continue
		}
		if !isBefore(q, p) && !separates(p.Corners, q.Corners) && !separates(q.Corners, p.Corners) {
			return false
		}
	}
	return true
}

// isBefore reports whether a polygon is on the eye's side of another's plane. It may touch it, but not lie in it.
func isBefore(own, other *polygon) (lifted bool) {
	perX, perY, origin := own.X-other.X, own.Y-other.Y, own.Z-other.Z
	slack := 1e-5*float64(own.Most) + 0.01*(math.Abs(perX)+math.Abs(perY)) // a step of depth, and a hundredth of a pixel
	for _, corner := range own.Corners {
		lead := perX*float64(corner[0]) + perY*float64(corner[1]) + origin
		if lead < -slack {
			return false
		}
		lifted = lifted || lead > 4*slack
	}
	return lifted
}

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

// separates reports whether one of a polygon's edges has all of another on its outer side.
func separates(own, other [][2]float32) bool {
	const slack = 0.005 // pixels
	sign, from := float32(math.Copysign(1, float64(twiceArea(own)))), own[len(own)-1]
	for _, to := range own {
		dx, dy := sign*(to[0]-from[0]), sign*(to[1]-from[1])
		length := abs(dx) + abs(dy)
		outside := length > 0.1 // a shorter edge has no sure direction
		for k := 0; k < len(other) && outside; k++ {
			outside = dx*(other[k][1]-to[1])-dy*(other[k][0]-to[0]) <= slack*length
		}
		from = to
		if outside {
			return true
		}
	}
	return false
}

// twiceArea is positive where each edge has the inside on its right, as seen on the screen.
func twiceArea(corners [][2]float32) (sum float32) {
	x, y := corners[0][0], corners[0][1]
	for i := 2; i < len(corners); i++ {
		a, b := &corners[i-1], &corners[i]
		sum += (a[0]-x)*(b[1]-y) - (a[1]-y)*(b[0]-x)
	}
	return sum
}
