package overlay

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/hud"
)

// Hint implements hud.Screen.Hint.
func (p painter) Hint(at mgl64.Vec2, lines ...hud.Line) { p.o.hint(at, linesOf(lines)...) }

// hint draws a card that stands on a point, or at the nearest free place above or below.
func (o *Overlay) hint(at mgl64.Vec2, lines ...line) {
	rows, width, height := o.cardRows(o.width-2*margin, lines)
	if len(rows) == 0 {
		return
	}
	if corner, ok := o.freePlace(at.Sub(mgl64.Vec2{width / 2, height}), width, height); ok {
		o.card(corner[0]+width/2, corner[1], mgl64.Vec2{0.5, 0}, lines...)
	}
}

// sign draws a card that stands on a point, unless it would cover a panel or leave the view.
func (o *Overlay) sign(at mgl64.Vec2, lines ...line) {
	_, width, height := o.cardRows(o.width-2*margin, lines)
	at[0] = max(min(at[0], o.width-width/2), width/2)
	if at[1] >= height && at[1] <= o.height && o.isFree(at[0]-width/2, at[1]-height, width, height) {
		o.card(at[0], at[1], mgl64.Vec2{0.5, 1}, lines...)
	}
}

func (c *canvas) isFree(x, y, width, height float64) bool {
	return !slices.ContainsFunc(c.covered, c.pixels(x, y, width, height).Overlaps)
}

// freePlace returns the top left of a box that lies in the view, covers no panel, and is nearest above or below a wanted one.
func (o *Overlay) freePlace(wanted mgl64.Vec2, width, height float64) (mgl64.Vec2, bool) {
	const gap = 4 // pixels round the box, and between the places that are tried
	top, bottom := float64(margin), o.height-margin-height
	x, y := max(min(wanted[0], o.width-margin-width), margin), max(min(wanted[1], bottom), top)
	for shift := 0.0; shift < o.height; shift += gap {
		for _, y := range [2]float64{y - shift, y + shift} {
			if y >= top && y <= bottom && o.isFree(x-gap, y-gap, width+2*gap, height+2*gap) {
				return mgl64.Vec2{x, y}, true
			}
		}
	}
	return mgl64.Vec2{}, false
}

// pixels returns where a box lies in the screen.
func (c *canvas) pixels(x, y, width, height float64) image.Rectangle {
	left, top := c.pixel(x, y)
	right, bottom := c.pixel(x+width, y+height)
	return image.Rect(int(left), int(top), int(right), int(bottom))
}
