//go:build !release

package overlay

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/authoring/inspect"
)

// dim is the text of a row that has no effect.
var dim = color.NRGBA{146, 154, 168, 255}

func (o *Overlay) drawInspector(p *inspect.Panel) {
	shown := min(len(p.Rows)-p.First, p.Visible)
	listHeight := float64(shown * inspect.RowHeight)
	foot := inspect.ListTop + listHeight
	message, shade := "Drag, or use the arrow keys (Shift for bigger steps) and Enter. The wheel scrolls; Esc closes.", muted
	if p.Message != "" {
		message, shade = p.Message, gold
	} else if o.onTouchScreen() {
		message = "Tap a heading to open it. Drag a slider sideways, or the list up and down."
	}
	footLines := o.wrap(message, small, p.Width-24)
	o.panel(p.Left, inspect.Top, p.Width, foot+max(inspect.FootHeight, float64(14+16*len(footLines)))-inspect.Top, 8, color.NRGBA{24, 28, 40, 240})
	o.text("Inspector", strong, p.Left+12, inspect.Top+8, paper)
	o.panel(p.Left+p.Width-inspect.SaveWidth, inspect.Top+6, 86, 24, 6, mint)
	save := "Save  F2"
	if o.onTouchScreen() {
		save = "Save"
	}
	o.centred(save, keycap, p.Left+p.Width-inspect.SaveWidth+43, inspect.Top+11, color.NRGBA{24, 28, 40, 255})
	for i := range shown {
		y := float64(inspect.ListTop + i*inspect.RowHeight)
		if p.First+i == p.Selected {
			o.panel(p.Left+4, y, p.Width-14, inspect.RowHeight, 5, faint)
		}
		o.drawRow(&p.Rows[p.First+i], p.Layout, y)
	}
	if total := float64(len(p.Rows)); shown < len(p.Rows) {
		o.panel(p.Left+p.Width-7, inspect.ListTop+listHeight*float64(p.First)/total, 4, listHeight*float64(shown)/total, 2, muted)
	}
	for i, text := range footLines {
		o.text(text, small, p.Left+12, foot+8+float64(i)*16, shade)
	}
}

func (o *Overlay) drawRow(row *inspect.Row, l inspect.Layout, y float64) {
	x, middle := l.Left, y+inspect.RowHeight/2
	if row.Heading {
		shade, arrow := mint, []mgl64.Vec2{{x + 14, middle - 4}, {x + 18, middle}, {x + 14, middle + 4}}
		if row.Expanded {
			arrow = []mgl64.Vec2{{x + 12, middle - 2}, {x + 16, middle + 2}, {x + 20, middle - 2}}
		}
		if row.Off {
			shade = muted
			o.text("off", small, x+l.SliderLeft, y+4, muted)
		} else if row.Idle {
			shade = muted
			o.text("not in force", small, x+l.SliderLeft, y+4, muted)
		}
		o.path(arrow, 2, shade)
		o.text(row.Key, font{13, true}, x+28, y+3, shade)
		return
	}
	text := paper
	if row.Idle {
		text = dim
	}
	o.text(o.shorten(strings.ReplaceAll(row.Key, "_", " "), small, l.SliderLeft-26), small, x+20, y+4, text)
	value := fmt.Sprintf("%.4g %s", row.Number(), row.Unit)
	if row.IsFlag() {
		value = map[bool]string{false: "off", true: "on"}[row.Number() > 0]
	}
	if row.Idle && !row.IsFlag() {
		o.text(o.shorten("not in force", small, l.SliderWidth+10), small, x+l.SliderLeft, y+4, dim)
	} else if row.IsFlag() {
		o.panel(x+l.SliderLeft, middle-6, 26, 12, 6, faint)
		if row.Number() > 0 {
			o.dot(mgl64.Vec2{x + l.SliderLeft + 20, middle}, 7, gold)
		} else {
			o.dot(mgl64.Vec2{x + l.SliderLeft + 6, middle}, 7, muted)
		}
	} else if share := mgl64.Clamp((row.Number()-row.Low)/(row.High-row.Low), 0, 1); row.HasSlider() && share >= 0 {
		o.panel(x+l.SliderLeft, middle-2, l.SliderWidth, 4, 2, faint)
		o.panel(x+l.SliderLeft, middle-2, l.SliderWidth*share, 4, 2, gold)
		o.dot(mgl64.Vec2{x + l.SliderLeft + l.SliderWidth*share, middle}, 6, paper)
	}
	o.text(value, small, x+l.SliderLeft+l.SliderWidth+12, y+4, text)
}

// shorten cuts the end off text that is wider than width.
func (c *canvas) shorten(s string, f font, width float64) string {
	if c.measure(s, f) <= width {
		return s
	}
	return s[:c.fitting(s, f, width-c.measure("…", f))] + "…"
}
