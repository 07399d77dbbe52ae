package render

import (
	"cmp"
	"slices"

	"github.com/quell-go/quell/internal/draw/cover"
)

// polygon is on the screen, and was not hidden when it was met.
type polygon struct {
	cover.Polygon
	*finish
	role role
	area float32 // pixels, once it is in a cell; 0 if it is not solid
}

// finish is how a polygon is drawn. Its pieces share it.
type finish struct {
	into     *layer // nil if it is see-through
	style    style
	rank     rank
	distance float32 // squared, if it is see-through
	wash
}

// rank is a turn in drawing: by the order of an item, and then by a place in it.
type rank int64

// run is polygons that were met together.
type run struct {
	rank       rank
	first, end int
}

// standIns is the item of runs that are not drawn.
const standIns = -1

// polygons is all that may show in a frame. They are met from near to far, and
// drawn in an order that does not depend on the view, so that a tie in depth always ends alike.
type polygons struct {
	all  []polygon
	runs []run

	// What was handed out of these stays good when they grow.
	finishes []finish
	places   [][2]float32
}

func (l *polygons) reset() {
	l.all, l.runs, l.finishes, l.places = l.all[:0], l.runs[:0], l.finishes[:0], l.places[:0]
}

// begin starts a run, which is drawn by the order of its item and then by its place in that.
func (l *polygons) begin(item, place int) {
	if last := len(l.runs) - 1; last >= 0 && l.runs[last].first == len(l.all) {
		l.runs = l.runs[:last]
	} else if last >= 0 {
		l.runs[last].end = len(l.all)
	}
	l.runs = append(l.runs, run{rank(item)<<32 + rank(place), len(l.all), len(l.all)})
}

// draft returns room for the next polygon, which the next call reuses unless it is kept.
func (l *polygons) draft(corners int) *polygon {
	if len(l.all) == cap(l.all) || len(l.places)+corners > cap(l.places) {
		l.all, l.places = slices.Grow(l.all, 1), slices.Grow(l.places, corners)
	}
	next, used := &l.all[:len(l.all)+1][len(l.all)], len(l.places)
	next.Corners = l.places[used : used+corners]
	return next
}

func (l *polygons) keep(draft *polygon) {
	l.all, l.places = l.all[:len(l.all)+1], l.places[:len(l.places)+len(draft.Corners)]
}

// newFinish returns room, which holds an earlier frame's values.
func (l *polygons) newFinish() *finish {
	l.finishes = slices.Grow(l.finishes, 1)[:len(l.finishes)+1]
	return &l.finishes[len(l.finishes)-1]
}

// deliver puts whatever is still not hidden into its batch.
func (p *projector) deliver() {
	l := &p.list
	l.begin(0, 0) // ends the last
	slices.SortFunc(l.runs, func(a, b run) int { return cmp.Compare(a.rank, b.rank) })
	for _, r := range l.runs {
		for i := r.first; i < r.end && r.rank >= 0; i++ {
			switch own := &l.all[i]; {
			case own.into == &p.solid:
				own.rank = r.rank
				p.cutUp(own)
			case p.covered.Hides(&own.Polygon):
			case own.into == nil:
				p.translucent.list = append(p.translucent.list, translucentThing{distance: float64(own.distance), polygon: own})
				p.cells.addLoose(own)
			default:
				own.into.batchOf(own.style).add(own.Corners, &own.wash)
				p.cells.addLoose(own)
			}
		}
	}
	p.cells.deliver(&p.solid)
}
