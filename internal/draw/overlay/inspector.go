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

func (o *Overlay) drawInspector() {
	p := inspect.Of(o.world)
	if !p.Open || len(p.Rows) == 0 {
		return
	}
	o.statusRight = p.Left - margin/2
	shown := min(len(p.Rows)-p.First, p.Visible)
	listHeight := float64(shown * inspect.RowHeight)
	foot := inspect.ListTop + listHeight
	message, shade := o.footnote(p)
	footLines := o.wrap(message, small, p.Width-24)
	o.panel(p.Left, inspect.Top, p.Width, foot+max(inspect.FootHeight, float64(14+16*len(footLines)))-inspect.Top, 8, color.NRGBA{24, 28, 40, 240})
	o.text("Inspector", strong, p.Left+12, inspect.Top+8, paper)
	o.drawPanelButton(p.Left+p.Width-inspect.SaveWidth, "Save", "F2", true)
	o.drawPanelButton(p.Left+p.Width-2*inspect.SaveWidth, "Reset", "F3", p.Rows[p.Selected].Tuned)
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
	o.panel(p.Left+12, foot+4, p.Width-24, 1, 0, faint)
	for i, text := range footLines {
		o.text(text, small, p.Left+12, foot+9+float64(i)*16, shade)
	}
}

// footnote is what came of a save, or else what the selected row means.
func (o *Overlay) footnote(p *inspect.Panel) (string, color.NRGBA) {
	row := &p.Rows[p.Selected]
	switch meaning := row.Meaning(); {
	case p.Message != "":
		return p.Message, gold
	case meaning != "" && row.Idle && !row.Heading:
		return meaning + ". Not in force under this camera.", muted
	case meaning != "":
		return meaning + ".", paper
	case o.onTouchScreen():
		return "Tap a heading to open it. Drag a slider sideways, or the list up and down.", muted
	}
	return "Select a setting to see what it does. Drag its slider, or use the arrow keys; Shift makes bigger steps.", muted
}

func (o *Overlay) drawPanelButton(x float64, label, key string, works bool) {
	fill, text := mint, color.NRGBA{24, 28, 40, 255}
	if !works {
		fill, text = faint, muted
	}
	if !o.onTouchScreen() {
		label += "  " + key
	}
	o.panel(x, inspect.Top+6, 86, 24, 6, fill)
	o.centred(label, keycap, x+43, inspect.Top+11, text)
}

func (o *Overlay) drawRow(row *inspect.Row, l inspect.Layout, y float64) {
	x, middle := l.Left, y+inspect.RowHeight/2
	if row.Tuned {
		o.dot(mgl64.Vec2{x + l.Width - 16, middle}, 3, gold)
	}
	if row.Heading {
		shade, arrow := mint, []mgl64.Vec2{{x + 14, middle - 4}, {x + 18, middle}, {x + 14, middle + 4}}
		if row.Expanded {
			arrow = []mgl64.Vec2{{x + 12, middle - 2}, {x + 16, middle + 2}, {x + 20, middle - 2}}
		}
		if row.Off {
			shade = muted
			o.text("Off", small, x+l.SliderLeft, y+4, muted)
		} else if row.Idle {
			shade = muted
			o.text("Not in force", small, x+l.SliderLeft, y+4, muted)
		}
		o.path(arrow, 2, shade)
		o.text(row.Key, font{13, true}, x+28, y+3, shade)
		return
	}
	text := paper
	if row.Idle {
		text = dim
	}
	o.text(o.shortened(strings.ReplaceAll(row.Key, "_", " "), small, l.SliderLeft-26), small, x+20, y+4, text)
	value := fmt.Sprintf("%.4g %s", row.Number(), row.Unit)
	if row.IsFlag() {
		value = map[bool]string{false: "off", true: "on"}[row.Number() > 0]
	}
	if row.Idle && !row.IsFlag() {
		o.text(o.shortened("Not in force", small, l.SliderWidth+10), small, x+l.SliderLeft, y+4, dim)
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
