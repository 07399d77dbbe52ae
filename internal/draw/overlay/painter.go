package overlay

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/input"
)

// painter is the hud.Painter of the view being drawn.
type painter struct{ o *Overlay }

func (p painter) Text(at mgl64.Vec2, text hud.Line) {
	l := lineOf(text)
	p.o.text(l.text, l.font, at[0], at[1], l.shade)
}

func (p painter) Card(at, anchor mgl64.Vec2, lines ...hud.Line) float64 {
	return p.o.card(at[0], at[1], anchor, linesOf(lines)...)
}

func (p painter) Panel(at, size mgl64.Vec2, radius float64, shade color.NRGBA) {
	if size[0] > 0 && size[1] > 0 {
		p.o.panel(at[0], at[1], size[0], size[1], radius, shade)
	}
}

func (p painter) Path(points []mgl64.Vec2, width float64, shade color.NRGBA) {
	p.o.path(points, width, shade)
}

func (p painter) Keys(action input.Action) string { return p.o.buttons(action) }

func lineOf(l hud.Line) line {
	const largest = 400 // pixels: Ebitengine panics on a glyph that no texture can hold
	if !(l.Size > 0) {
		l.Size = body.size
	}
	return line{l.Text, font{min(l.Size, largest), l.Bold}, cmp.Or(l.Color, paper)}
}

func linesOf(lines []hud.Line) (list []line) {
	for _, l := range lines {
		list = append(list, lineOf(l))
	}
	return list
}
