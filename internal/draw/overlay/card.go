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

const cardPadding, cardLeading = 10, 1.4

// cardWithin is card, for a panel no wider than room.
func (c *canvas) cardWithin(room, x, y float64, anchor mgl64.Vec2, lines ...line) (height float64) {
	rows, width, height := c.cardRows(room, lines)
	if len(rows) == 0 {
		return 0
	}
	x, y = x-anchor[0]*width, y-anchor[1]*height
	c.panel(x, y, width, height, 8, ink)
	y += cardPadding/2 + 1
	for _, row := range rows {
		c.text(row.text, row.font, x+cardPadding+anchor[0]*(width-2*cardPadding-c.measure(row.text, row.font)), y, row.shade)
		y += row.font.size * cardLeading
	}
	return height
}

// cardRows wraps lines for a panel no wider than room, and returns the panel's size.
func (c *canvas) cardRows(room float64, lines []line) (rows []line, width, height float64) {
	for _, l := range lines {
		for _, part := range c.wrap(l.text, l.font, mgl64.Clamp(room-2*cardPadding, 60, 560)) {
			rows, width = append(rows, line{part, l.font, l.shade}), max(width, c.measure(part, l.font))
			height += l.font.size * cardLeading
		}
	}
	return rows, width + 2*cardPadding, height + cardPadding
}
