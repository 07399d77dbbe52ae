package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/walk"
)

// Numbers of cells.
const (
	longestRoute = 70  // more than one walk covers
	mostSearched = 400 // for one route
	longestCut   = 6   // that one straight stretch replaces
)

// router finds ways over the ground with the player's own walking.
type router struct {
	ground *ground
	walker walk.Walker
}

// stop is a place on a route, and how the walker stood there.
type stop struct {
	feet   mgl64.Vec3
	state  components.CharacterState
	before *stop
	cells  int // from the start
}

// attempt is a step that has not been walked yet. Most never need to be.
type attempt struct {
	from     *stop
	step     [2]int
	estimate float64 // cells, of the whole route through it
}

// walk goes straight from a stop toward a point, and reports whether it got there.
func (r *router) walk(from *stop, to mgl64.Vec3) (*stop, bool) {
	state := from.state
	r.walker.Feet, r.walker.State = from.feet, &state
	arrived := r.walker.WalkTo(to)
	return &stop{r.walker.Feet, state, from, from.cells}, arrived
}

// cross walks into the next column, trying from the same sides as exploring does. It returns nil if it cannot.
func (r *router) cross(from *stop, step [2]int) *stop {
	g := r.ground
	for _, share := range doorShares {
		aside, start := g.aside(step, share), from
		if share != 0 {
			start, _ = r.walk(from, g.beside(from.feet, 0, 0).Add(aside))
		}
		goal := g.beside(from.feet, step[0], step[1])
		if end, _ := r.walk(start, goal.Add(aside)); end.state.Grounded && g.column(end.feet) == g.column(goal) {
			end.cells++
			return end
		}
	}
	return nil
}

// search returns the end of a way to goal, by A*. If that is too far or cannot be reached, it is the longest way that it met.
func (r *router) search(start *stop, goal mgl64.Vec3) *stop {
	const haste = 1.5 // over 1, it searches less for a slightly longer route
	g, farthest := r.ground, start
	var open []attempt // the best last
	reached := map[int]bool{}
	enter := func(at *stop) {
		reached[g.find(at.feet)] = true
		for _, step := range compass {
			left := g.beside(at.feet, step[0], step[1]).Sub(goal).Len() / g.cellSize
			next := attempt{at, step, float64(at.cells) + haste*left}
			i, _ := slices.BinarySearchFunc(open, next, func(a, b attempt) int { return cmp.Compare(b.estimate, a.estimate) })
			open = slices.Insert(open, i, next)
		}
	}
	for enter(start); len(open) > 0 && len(reached) < mostSearched; {
		next := open[len(open)-1]
		open = open[:len(open)-1]
		if cell := g.find(g.beside(next.from.feet, next.step[0], next.step[1])); cell >= 0 && reached[cell] {
			continue
		}
		at := r.cross(next.from, next.step)
		if at == nil || g.find(at.feet) < 0 || reached[g.find(at.feet)] {
			continue
		}
		if g.find(at.feet) == g.find(goal) || at.cells >= longestRoute {
			return at
		}
		if at.cells > farthest.cells {
			farthest = at
		}
		enter(at)
	}
	return farthest
}

// route returns the corners of a way from feet to goal, straightened where the player can walk straight.
func (r *router) route(feet, goal mgl64.Vec3) (corners []mgl64.Vec3) {
	start, _ := r.walk(&stop{feet: feet}, feet) // it lands
	var stops []*stop
	for at := r.search(start, goal); at != nil; at = at.before {
		stops = append(stops, at)
	}
	slices.Reverse(stops)
	for i := 0; i < len(stops)-1; {
		next := min(i+longestCut, len(stops)-1)
		for next > i+1 && !r.straight(stops[i], stops[next]) {
			next = (i + next) / 2
		}
		i, corners = next, append(corners, stops[next].feet)
	}
	return corners
}

func (r *router) straight(from, to *stop) bool {
	end, arrived := r.walk(from, to.feet)
	return arrived && math.Abs(end.feet[1]-to.feet[1]) < r.ground.cellHeight/2
}
