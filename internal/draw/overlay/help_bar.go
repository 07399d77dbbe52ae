package overlay

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/tuning"
)

const helpRowHeight, controlGap, keyPadding = 24, 14, 6

// drawHelp lays the controls along the bottom of the screen, in as many rows as they need.
func (o *Overlay) drawHelp(ui *components.UICameraData) {
	if !components.Frame.Of(o.world).Input.Focused {
		o.helpTop = o.height - margin - o.card(o.width/2, o.height-margin, mgl64.Vec2{0.5, 1}, line{"Click the window to play", strong, paper})
		return
	}
	rows, widths := o.helpRows(o.helpList(ui))
	o.helpTop = o.height - margin/2 - float64(len(rows))*(helpRowHeight+2)
	for i, row := range rows {
		x, y := (o.width-widths[i])/2, o.helpTop+float64(i)*(helpRowHeight+2)
		o.panel(x, y, widths[i], helpRowHeight, 8, ink)
		for _, c := range row {
			keys := o.measure(c.keys, keycap) + 2*keyPadding
			o.panel(x+keyPadding, y+3, keys, helpRowHeight-6, 5, faint)
			o.text(c.keys, keycap, x+2*keyPadding, y+5, gold)
			o.text(c.does, small, x+keys+2*keyPadding, y+5, paper)
			x += o.controlWidth(c)
		}
	}
}

// helpList returns the controls to show: none, all, or in the demo a few at a time.
func (o *Overlay) helpList(ui *components.UICameraData) []control {
	_, tracking := activeTracking(o.world, 0)
	playing := !components.Cursor.Of(o.world).Busy && tracking != nil
	key := o.buttons(input.Help)
	o.tips.dismissed = o.tips.dismissed || ui.HideHelp
	switch {
	case ui.HideHelp && !components.Menu.Of(o.world).IsOpen():
		return []control{{key, "controls"}}
	case playing && tuning.Of(o.world).Numbered && !o.tips.dismissed && key != "":
		all := slices.DeleteFunc(o.controls(), func(c control) bool { return c.keys == key })
		return append(o.tips.pick(all), control{key, "hide; twice for all"})
	}
	return o.controls()
}

func (o *Overlay) controlWidth(c control) float64 {
	return o.measure(c.keys, keycap) + o.measure(c.does, small) + 3*keyPadding + controlGap
}

// helpRows wraps the controls. While they would cover more than a third of the
// screen it drops some from the end, but keeps the last, which hides the help.
func (o *Overlay) helpRows(list []control) (rows [][]control, widths []float64) {
	for _, c := range list {
		width := o.controlWidth(c)
		if len(rows) == 0 || widths[len(rows)-1]+width > min(o.width-2*margin, 860) {
			rows, widths = append(rows, nil), append(widths, 0)
		}
		last := len(rows) - 1
		rows[last] = append(rows[last], c)
		widths[last] += width
	}
	if len(list) > 1 && float64(len(rows))*(helpRowHeight+2) > o.height/3 {
		return o.helpRows(slices.Delete(list, len(list)-2, len(list)-1))
	}
	return rows, widths
}
