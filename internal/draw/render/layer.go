package render

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/files/model"
)

// batch is the triangles of one draw call.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	style    style
}

// style is what a batch's uniforms say. With no material, it is flat colours, and the vertices say all.
type style struct {
	material   *model.Material
	opacity    float32
	grid, glow bool
	shared     bool // its vertices have no planes
	role       role
}

// add appends a convex polygon.
func (b *batch) add(corners []ebiten.Vertex) {
	first := uint32(len(b.vertices))
	b.vertices = append(b.vertices, corners...)
	for i := first + 2; i < uint32(len(b.vertices)); i++ {
		b.indices = append(b.indices, first, i-1, i)
	}
}

// layer is polygons that hide each other, in a batch for each style.
type layer struct {
	batches []batch
	byStyle map[style]int
	last    int // the batch that was last asked for
}

func (l *layer) reset() {
	l.batches = l.batches[:0]
	clear(l.byStyle)
}

func (l *layer) batchOf(s style) *batch {
	if l.last < len(l.batches) && l.batches[l.last].style == s {
		return &l.batches[l.last]
	}
	if l.byStyle == nil {
		l.byStyle = map[style]int{}
	}
	index, known := l.byStyle[s]
	if !known {
		index, l.byStyle[s] = len(l.batches), len(l.batches)
		l.open(s)
	}
	l.last = index
	return &l.batches[index]
}

// open adds an empty batch, with the room of an earlier frame's.
func (l *layer) open(s style) {
	l.batches = slices.Grow(l.batches, 1)[:len(l.batches)+1]
	b := &l.batches[len(l.batches)-1]
	*b = batch{b.vertices[:0], b.indices[:0], s}
}

// veil is something see-through, waiting to be put in order: one polygon, or a whole faded thing.
type veil struct {
	distance     float64 // squared
	first, count int     // in the pool
	style        style
	ghost        *layer
}

// stroke is the next thing to blend: a ghost, or else a batch.
type stroke struct {
	ghost *layer
	batch int // in the blended layer
}

// veils is all that is see-through in a frame.
type veils struct {
	list    []veil
	pool    []ebiten.Vertex
	ghosts  map[donburi.Entity]int // into list
	layers  []*layer               // for ghosts, kept between frames
	blended layer
	strokes []stroke
}

func (v *veils) reset() {
	v.list, v.pool, v.strokes = v.list[:0], v.pool[:0], v.strokes[:0]
	v.blended.reset()
	if clear(v.ghosts); v.ghosts == nil {
		v.ghosts = map[donburi.Entity]int{}
	}
}

func (v *veils) add(corners []ebiten.Vertex, s style, distance float64) {
	v.list = append(v.list, veil{distance: distance, first: len(v.pool), count: len(corners), style: s})
	v.pool = append(v.pool, corners...)
}

// ghostOf returns the layer of a faded thing, of which only the nearest surface is blended.
func (v *veils) ghostOf(root donburi.Entity, distance float64) *layer {
	if index, known := v.ghosts[root]; known {
		return v.list[index].ghost
	}
	if len(v.ghosts) == len(v.layers) {
		v.layers = append(v.layers, &layer{})
	}
	ghost := v.layers[len(v.ghosts)]
	ghost.reset()
	v.ghosts[root], v.list = len(v.list), append(v.list, veil{distance: distance, ghost: ghost})
	return ghost
}

// order makes the strokes, from far to near.
func (v *veils) order() {
	slices.SortStableFunc(v.list, func(a, b veil) int { return cmp.Compare(b.distance, a.distance) })
	for _, next := range v.list {
		if next.ghost != nil {
			v.strokes = append(v.strokes, stroke{ghost: next.ghost})
			continue
		}
		if n := len(v.strokes); n == 0 || v.strokes[n-1].ghost != nil || v.blended.batches[v.strokes[n-1].batch].style != next.style {
			v.strokes = append(v.strokes, stroke{batch: len(v.blended.batches)})
			v.blended.open(next.style)
		}
		v.blended.batches[len(v.blended.batches)-1].add(v.pool[next.first:][:next.count])
	}
}
