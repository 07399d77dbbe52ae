//go:build !release

package overlay

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/inspect"
)

func (o *Overlay) drawInspector(p *inspect.Panel) {
	shown := min(len(p.Rows)-p.First, p.Visible)
	listHeight := float64(shown * inspect.RowHeight)
	foot := inspect.ListTop + listHeight
	o.panel(p.Left, inspect.Top, inspect.Width, foot+inspect.FootHeight-inspect.Top, 8, color.NRGBA{24, 28, 40, 232})
	o.text("Inspector", strong, p.Left+12, inspect.Top+8, paper)
	o.panel(p.Left+inspect.SaveLeft, inspect.Top+6, 86, 24, 6, mint)
	o.centred("Save  F2", keycap, p.Left+inspect.SaveLeft+43, inspect.Top+11, color.NRGBA{24, 28, 40, 255})
	for i := range shown {
		y := float64(inspect.ListTop + i*inspect.RowHeight)
		if p.First+i == p.Selected {
			o.panel(p.Left+4, y, inspect.Width-14, inspect.RowHeight, 5, faint)
		}
		o.drawRow(&p.Rows[p.First+i], p.Left, y)
	}
	if total := float64(len(p.Rows)); shown < len(p.Rows) {
		o.panel(p.Left+inspect.Width-7, inspect.ListTop+listHeight*float64(p.First)/total, 4, listHeight*float64(shown)/total, 2, muted)
	}
	message, shade := "Drag, or use the arrow keys (Shift for bigger steps) and Enter. The wheel scrolls; Esc closes.", muted
	if p.Message != "" {
		message, shade = p.Message, gold
	}
	for i, text := range o.wrap(message, small, inspect.Width-24) {
		o.text(text, small, p.Left+12, foot+8+float64(i)*16, shade)
	}
}

func (o *Overlay) drawRow(row *inspect.Row, x, y float64) {
	middle := y + inspect.RowHeight/2
	if row.Heading {
		shade, arrow := mint, []mgl64.Vec2{{x + 14, middle - 4}, {x + 18, middle}, {x + 14, middle + 4}}
		if row.Expanded {
			arrow = []mgl64.Vec2{{x + 12, middle - 2}, {x + 16, middle + 2}, {x + 20, middle - 2}}
		}
		if row.Off {
			shade = muted
			o.text("off", small, x+inspect.SliderLeft, y+4, muted)
		}
		o.path(arrow, 2, shade)
		o.text(row.Key, font{13, true}, x+28, y+3, shade)
		return
	}
	o.text(strings.ReplaceAll(row.Key, "_", " "), small, x+20, y+4, paper)
	value := fmt.Sprintf("%.4g %s", row.Number(), row.Unit)
	if row.IsFlag() {
		value = "off"
		if o.panel(x+inspect.SliderLeft, middle-6, 26, 12, 6, faint); row.Number() > 0 {
			value = "on"
			o.dot(mgl64.Vec2{x + inspect.SliderLeft + 20, middle}, 7, gold)
		} else {
			o.dot(mgl64.Vec2{x + inspect.SliderLeft + 6, middle}, 7, muted)
		}
	} else if share := mgl64.Clamp((row.Number()-row.Low)/(row.High-row.Low), 0, 1); row.HasSlider() && share >= 0 {
		o.panel(x+inspect.SliderLeft, middle-2, inspect.SliderWidth, 4, 2, faint)
		o.panel(x+inspect.SliderLeft, middle-2, inspect.SliderWidth*share, 4, 2, gold)
		o.dot(mgl64.Vec2{x + inspect.SliderLeft + inspect.SliderWidth*share, middle}, 6, paper)
	}
	o.text(value, small, x+inspect.SliderLeft+inspect.SliderWidth+12, y+4, paper)
}

func (c *canvas) centred(s string, f font, x, y float64, shade color.NRGBA) {
	c.text(s, f, x-c.measure(s, f)/2, y, shade)
}
