package render

import "github.com/quell-go/quell/internal/draw/cover"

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
	rest := append(p.cuts[0][:0], own.Corners...)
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
	p.cuts = [4][][2]float32{rest, strip, piece, spare}
}

// cut appends the parts of a polygon before and after a line across an axis of the screen.
func cut(before, after, corners [][2]float32, axis int, line float32) (_, _ [][2]float32) {
	if len(corners) == 0 {
		return before, after
	}
	previous := corners[len(corners)-1]
	from := previous[axis] - line
	for _, corner := range corners {
		to := corner[axis] - line
		if from < 0 && to > 0 || from > 0 && to < 0 {
			early, late, share := previous[1-axis], corner[1-axis], from/(from-to)
			if from > 0 { // from the earlier end, so that two polygons agree on a shared edge
				early, late, share = late, early, to/(to-from)
			}
			between := [2]float32{line, early + (late-early)*share}
			if axis == 1 {
				between = [2]float32{between[1], line}
			}
			before, after = append(before, between), append(after, between)
		}
		if to <= 0 {
			before = append(before, corner)
		}
		if to >= 0 {
			after = append(after, corner)
		}
		previous, from = corner, to
	}
	return before, after
}

// addPiece gives a cell a part of a polygon, unless that part is hidden.
func (p *projector) addPiece(column, row int, whole *polygon, corners [][2]float32) {
	piece, bounds := p.list.draft(len(corners)), cover.NoBounds()
	places := piece.Corners
	for i, corner := range corners {
		places[i], bounds = corner, bounds.With(corner[0], corner[1])
	}
	*piece = *whole
	piece.Corners, piece.Bounds = places, bounds
	if !p.covered.Hides(&piece.Polygon) {
		p.list.keep(piece)
		p.cells.add(column, row, piece)
	}
}
