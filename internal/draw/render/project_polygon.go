package render

import (
	"math"

	"github.com/quell-go/quell/internal/draw/cover"
)

// polygon clips p.spots, and puts what is left in p.draft. It reports whether any of it may show.
func (p *projector) polygon() bool {
	a, b, c := p.spots[0].point, p.spots[1].point, p.spots[2].point
	if !p.clip() {
		return false
	}
	own, bounds := p.list.draft(len(p.spots)), cover.NoBounds()
	least, most := uint32(math.MaxUint32), uint32(0) // the bits of positive numbers are in their order, and quicker to compare
	for i, s := range p.spots {
		own.Corners[i], bounds = s.screen, bounds.With(s.screen[0], s.screen[1])
		least, most = min(least, math.Float32bits(s.near)), max(most, math.Float32bits(s.near))
	}
	if betweenCentres(bounds.Left, bounds.Right) || betweenCentres(bounds.Top, bounds.Bottom) {
		return false
	}
	n := b.sub(a).cross(c.sub(a))
	distance := n.dot(a)
	facing := distance*p.w1 - n.z*p.w0
	if facing*facing <= 1e-14*n.dot(n) { // it is seen edge on
		return false
	}
	perPixel := 1 / (facing * p.focal)
	perX, perY, middle := n.x*p.cross*perPixel, -n.y*p.cross*perPixel, (p.n1*distance-p.n0*n.z)*p.focal*perPixel
	own.Bounds, own.Least, own.Most = bounds, math.Float32frombits(least), math.Float32frombits(most)
	own.X, own.Y, own.Z = perX, perY, middle-perX*p.centreX-perY*p.centreY
	if p.covered.Hides(&own.Polygon) {
		return false
	}
	// Over the polygon, the nearness is Custom0·x + Custom1·y + Custom2, from the centre of the screen.
	own.finish = p.list.newFinish()
	v := &own.origin
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = float32(perX), float32(perY), float32(middle), own.Most
	p.draft, p.normal, p.reshaped = own, n.times(-facing), p.clipped
	return true
}

// betweenCentres reports whether a range lies between two rows or two columns of pixel centres.
func betweenCentres(low, high float32) bool {
	const snap = 0.13 // pixels: drivers move vertices onto a finer grid, by up to this
	return int32(low+0.5-snap) == int32(high+0.5+snap)
}

func (p *projector) emitFlat() {
	v, f := &p.draft.origin, &p.flat
	v.SrcX, v.SrcY, v.ColorR, v.ColorG, v.ColorB, v.ColorA = f.SrcX, f.SrcY, f.ColorR, f.ColorG, f.ColorB, f.ColorA
	p.draft.sloped = false
	p.emit(p.into, style{tint: p.tint})
}

// emit keeps the draft, for a layer or, with none, for what is see-through.
func (p *projector) emit(into *layer, s style) {
	own := p.draft
	own.into, own.style = into, s
	if into == nil {
		own.distance = float32(p.remoteness(p.middle()))
	}
	p.list.keep(own)
	if p.covers && into == &p.solid && !holed(s.material) {
		p.covered.Add(&own.Polygon)
	}
}
