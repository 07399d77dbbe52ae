package overlay

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
)

// line is one line of a card.
type line struct {
	text  string
	font  font
	shade color.NRGBA
}

// card draws lines on a panel, and returns its height. anchor says which share
// of its width and height lie left of x and above y; the text is aligned likewise.
func (c *canvas) card(x, y float64, anchor mgl64.Vec2, lines ...line) (height float64) {
	return c.cardWithin(c.width-2*margin, x, y, anchor, lines...)
}

// cardWithin is card, for a panel no wider than room.
func (c *canvas) cardWithin(room, x, y float64, anchor mgl64.Vec2, lines ...line) (height float64) {
	const padding, leading = 10, 1.4
	var rows []line
	width := 0.0
	for _, l := range lines {
		for _, part := range c.wrap(l.text, l.font, mgl64.Clamp(room-2*padding, 60, 560)) {
			rows, width = append(rows, line{part, l.font, l.shade}), max(width, c.measure(part, l.font))
			height += l.font.size * leading
		}
	}
	if len(rows) == 0 {
		return 0
	}
	x, y = x-anchor[0]*(width+2*padding), y-anchor[1]*(height+padding)
	c.panel(x, y, width+2*padding, height+padding, 8, ink)
	y += padding/2 + 1
	for _, row := range rows {
		c.text(row.text, row.font, x+padding+anchor[0]*(width-c.measure(row.text, row.font)), y, row.shade)
		y += row.font.size * leading
	}
	return height + padding
}
