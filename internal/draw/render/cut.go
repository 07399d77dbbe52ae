package render

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/internal/draw/cover"
)

// cutUp gives each cell its piece of a solid polygon, unless that is hidden. Every
// such polygon is cut at the same lines, and in the same way, so no crack opens between two.
func (p *projector) cutUp(own *polygon) {
	if p.covered.Hides(&own.Polygon) {
		return
	}
	c := &p.cells
	area := c.areaOf(own.Bounds)
	if area.Dx() == 1 && area.Dy() == 1 {
		c.add(area.Min.X, area.Min.Y, own)
		return
	}
	rest := append(p.cuts[0][:0], own.vertices...)
	strip, piece, spare := p.cuts[1], p.cuts[2], p.cuts[3]
	for column := area.Min.X; column < area.Max.X; column++ {
		strip, spare = cut(strip[:0], spare[:0], rest, 0, c.lineAfter(column, area.Max.X))
		rest, spare = spare, rest
		for row := area.Min.Y; row < area.Max.Y && len(strip) >= 3; row++ {
			piece, spare = cut(piece[:0], spare[:0], strip, 1, c.lineAfter(row, area.Max.Y))
			strip, spare = spare, strip
			if len(piece) >= 3 {
				p.addPiece(column, row, own, piece)
			}
		}
	}
	p.cuts = [4][]ebiten.Vertex{rest, strip, piece, spare}
}

// cut appends the parts of a polygon before and after a line across an axis of the screen.
func cut(before, after, corners []ebiten.Vertex, axis int, line float32) (_, _ []ebiten.Vertex) {
	side := func(v *ebiten.Vertex) float32 {
		if axis == 0 {
			return v.DstX - line
		}
		return v.DstY - line
	}
	for i := range corners {
		own, next := &corners[i], &corners[0]
		if i+1 < len(corners) {
			next = &corners[i+1]
		}
		if side(own) <= 0 {
			before = append(before, *own)
		}
		if side(own) >= 0 {
			after = append(after, *own)
		}
		if side(own) > 0 { // from the earlier end, so that two polygons agree on a shared edge
			own, next = next, own
		}
		if side(own) < 0 && side(next) > 0 {
			between := blend(own, next, side(own)/(side(own)-side(next)))
			if axis == 0 {
				between.DstX = line
			} else {
				between.DstY = line
			}
			before, after = append(before, between), append(after, between)
		}
	}
	return before, after
}

// blend is linear on the screen, as all that a vertex holds is.
func blend(a, b *ebiten.Vertex, share float32) ebiten.Vertex {
	mix := func(from, to float32) float32 { return from + (to-from)*share }
	v := *a
	v.DstX, v.DstY, v.SrcX, v.SrcY = mix(a.DstX, b.DstX), mix(a.DstY, b.DstY), mix(a.SrcX, b.SrcX), mix(a.SrcY, b.SrcY)
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = mix(a.ColorR, b.ColorR), mix(a.ColorG, b.ColorG), mix(a.ColorB, b.ColorB), mix(a.ColorA, b.ColorA)
	v.Custom2 = mix(a.Custom2, b.Custom2) // it varies only where vertices are shared
	return v
}

// addPiece gives a cell a part of a polygon, unless that part is hidden.
func (p *projector) addPiece(column, row int, whole *polygon, corners []ebiten.Vertex) {
	piece, bounds := p.list.draft(len(corners)), cover.NoBounds()
	vertices, places := piece.vertices, piece.Corners
	for i := range corners {
		places[i], bounds = [2]float32{corners[i].DstX, corners[i].DstY}, bounds.With(corners[i].DstX, corners[i].DstY)
	}
	*piece = *whole
	piece.vertices, piece.Corners, piece.Bounds = vertices, places, bounds
	if !p.covered.Hides(&piece.Polygon) {
		copy(vertices, corners)
		p.list.keep(piece)
		p.cells.add(column, row, piece)
	}
}
