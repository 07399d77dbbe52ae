package audit

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
)

// Box is a part of a level, in metres.
type Box struct{ Low, High mgl64.Vec3 }

// holds reports whether feet are in the box. A nil box is the whole level.
func (b *Box) holds(feet mgl64.Vec3) bool {
	const slack = 0.05 // metres, so that a floor at the box's very bottom is in it
	return b == nil || feet[0] >= b.Low[0] && feet[0] <= b.High[0] && feet[2] >= b.Low[2] && feet[2] <= b.High[2] &&
		feet[1] >= b.Low[1]-slack && feet[1] <= b.High[1]+slack
}

// cells is a set of places to stand, one for each square of each floor.
type cells struct {
	cellSize   float64      // metres; it follows the player's size, never the level's
	cellHeight float64      // metres: less than the player, so that two floors never share a cell
	feet       []mgl64.Vec3 // of each cell
	columns    map[[2]int][]int
}

func (c *cells) empty() cells { return cells{cellSize: c.cellSize, cellHeight: c.cellHeight} }

func (c *cells) area(number int) float64 { return float64(number) * c.cellSize * c.cellSize }

func (c *cells) column(feet mgl64.Vec3) [2]int {
	return [2]int{int(math.Floor(feet[0] / c.cellSize)), int(math.Floor(feet[2] / c.cellSize))}
}

// beside returns the middle of the column that is some columns from feet, at their height.
func (c *cells) beside(feet mgl64.Vec3, x, z int) mgl64.Vec3 {
	column := c.column(feet)
	return mgl64.Vec3{(float64(column[0]+x) + 0.5) * c.cellSize, feet[1], (float64(column[1]+z) + 0.5) * c.cellSize}
}

// doorShares are the shares of a cell, to either side, from which a step is tried.
var doorShares = [...]float64{0, 0.25, -0.25, 0.48, -0.48}

// aside returns a move across a step's direction, by a share of a cell.
func (c *cells) aside(step [2]int, share float64) mgl64.Vec3 {
	return mgl64.Vec3{float64(step[1]), 0, float64(step[0])}.Mul(share * c.cellSize)
}

// find returns the cell that feet stand in or jump above, or −1.
func (c *cells) find(feet mgl64.Vec3) int {
	for _, cell := range c.columns[c.column(feet)] {
		if math.Abs(c.feet[cell][1]-feet[1]) < c.cellHeight {
			return cell
		}
	}
	return -1
}

func (c *cells) add(feet mgl64.Vec3) int {
	if c.columns == nil {
		c.columns = map[[2]int][]int{}
	}
	column := c.column(feet)
	c.columns[column] = append(c.columns[column], len(c.feet))
	c.feet = append(c.feet, feet)
	return len(c.feet) - 1
}

// ground is the floor of a level. Its own cells are those to audit, which the player can walk or drop to.
type ground struct {
	cells
	player    components.CharacterConfig
	starts    []int  // the cells that no crate, door or blocker stands in
	canStart  []bool // by cell: it is one of those
	unreached cells  // floor between walls or under a roof, to which no way was found
	shutOff   int    // how many of those are in rooms
	openLeft  bool   // open ground, far from any geometry, was left out
	cutShort  bool   // there is more than maxCells
}

var compass = [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// chooseGround keeps the cells that are worth a bot's time.
func (e *explorer) chooseGround() *ground {
	g := &ground{cells: e.reached.empty(), player: e.walker.Config}
	var open []int
	for _, cell := range e.open {
		if e.bounds.holds(e.reached.feet[cell]) {
			open = append(open, cell)
		}
	}
	g.openLeft = len(open) > smallOpen
	if g.openLeft && len(e.built) > 0 {
		open = nil
	} else if g.openLeft {
		open = open[:openSample]
	}
	walker := e.walker
	walker.Filter = solidToPlayer
	for _, cell := range append(open, e.built...) {
		walker.Feet = e.reached.feet[cell]
		kept := g.add(walker.Feet)
		g.canStart = append(g.canStart, walker.Fits())
		if g.canStart[kept] {
			g.starts = append(g.starts, kept)
		}
	}
	return g
}
