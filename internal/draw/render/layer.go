package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
)

// batch is the triangles of one draw call.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	style    style
	rank     rank // of its first polygon
}

// style is what a batch's uniforms say. With no material, it is flat colours, and the vertices say all.
type style struct {
	material   *model.Material
	opacity    float32
	grid, glow bool
	shared     bool // its vertices have no planes
	role       role
	tint       components.TintData
}

// add appends a convex polygon.
func (b *batch) add(corners [][2]float32, paint *wash) {
	first := len(b.vertices)
	b.vertices = slices.Grow(b.vertices, len(corners))[:first+len(corners)]
	for i, corner := range corners {
		paint.put(&b.vertices[first+i], corner)
	}
	for i := uint32(first + 2); i < uint32(len(b.vertices)); i++ {
		b.indices = append(b.indices, uint32(first), i-1, i)
	}
}

// layer is polygons that hide each other, in a batch for each style.
type layer struct {
	batches []batch
	byStyle map[style]int
	last    [bare + 1]int // by role: the batch that was last asked for
}

func (l *layer) reset() {
	l.batches = l.batches[:0]
	clear(l.byStyle)
}

func (l *layer) batchOf(s style) *batch {
	if last := l.last[s.role]; last < len(l.batches) && l.batches[last].style == s {
		return &l.batches[last]
	}
	if l.byStyle == nil {
		l.byStyle = map[style]int{}
	}
	index, known := l.byStyle[s]
	if !known {
		index, l.byStyle[s] = len(l.batches), len(l.batches)
		l.open(s)
	}
	l.last[s.role] = index
	return &l.batches[index]
}

func (l *layer) appendTo(batches []*batch) []*batch {
	for i := range l.batches {
		batches = append(batches, &l.batches[i])
	}
	return batches
}

// open adds an empty batch, with the room of an earlier frame's.
func (l *layer) open(s style) {
	l.batches = slices.Grow(l.batches, 1)[:len(l.batches)+1]
	b := &l.batches[len(l.batches)-1]
	*b = batch{b.vertices[:0], b.indices[:0], s, 0}
}
