package render

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
)

// translucentThing is something see-through, waiting to be put in order: one polygon, or a whole faded thing.
type translucentThing struct {
	distance float64 // squared
	polygon  *polygon
	ghost    *layer
}

// stroke is the next thing to blend: a ghost, or else a batch.
type stroke struct {
	ghost *layer
	batch int // in the blended layer
}

// translucent is all that is see-through in a frame.
type translucent struct {
	list    []translucentThing
	ghosts  map[donburi.Entity]int // into list
	layers  []*layer               // for ghosts, kept between frames
	blended layer
	strokes []stroke
}

func (t *translucent) reset() {
	t.list, t.strokes = t.list[:0], t.strokes[:0]
	t.blended.reset()
	clear(t.ghosts)
	if t.ghosts == nil {
		t.ghosts = map[donburi.Entity]int{}
	}
}

// ghostOf returns the layer of a faded thing, of which only the nearest surface is blended.
func (t *translucent) ghostOf(root donburi.Entity, distance float64) *layer {
	if index, known := t.ghosts[root]; known {
		return t.list[index].ghost
	}
	if len(t.ghosts) == len(t.layers) {
		t.layers = append(t.layers, &layer{})
	}
	ghost := t.layers[len(t.ghosts)]
	ghost.reset()
	t.ghosts[root] = len(t.list)
	t.list = append(t.list, translucentThing{distance: distance, ghost: ghost})
	return ghost
}

// order makes the strokes, from far to near.
func (t *translucent) order() {
	slices.SortStableFunc(t.list, func(a, b translucentThing) int { return cmp.Compare(b.distance, a.distance) })
	for _, next := range t.list {
		if next.ghost != nil {
			t.strokes = append(t.strokes, stroke{ghost: next.ghost})
			continue
		}
		if n := len(t.strokes); n == 0 || t.strokes[n-1].ghost != nil || t.blended.batches[t.strokes[n-1].batch].style != next.polygon.style {
			t.strokes = append(t.strokes, stroke{batch: len(t.blended.batches)})
			t.blended.open(next.polygon.style)
		}
		t.blended.batches[len(t.blended.batches)-1].add(next.polygon.Corners, &next.polygon.wash)
	}
}
