package overlay

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/options"
	"github.com/quell-go/quell/internal/state/optionspage"
)

// drawOptions draws the page. While a slider is dragged the other rows give way to the picture.
func (o *Overlay) drawOptions(page *optionspage.Page, ui *components.UICameraData) {
	layout := optionspage.LayOut(ui.Width, ui.Height)
	if !page.Dragging {
		o.drawOptionsHeading(layout.Heading())
	}
	for row := range optionspage.BackRow + 1 {
		if row == page.Selected || !page.Dragging {
			o.drawOption(layout, row, row == page.Selected)
		}
	}
}

func (o *Overlay) box(box image.Rectangle, fill color.NRGBA) {
	o.panel(float64(box.Min.X), float64(box.Min.Y), float64(box.Dx()), float64(box.Dy()), 8, fill)
}

func (o *Overlay) drawOptionsHeading(box image.Rectangle) {
	const titleWidth, leading = 100, 15
	title, note, shade := font{22, true}, "Arrows select and change. Esc goes back.", muted
	switch {
	case o.OptionsFault != "":
		note, shade = o.OptionsFault, coral
	case o.onTouchScreen():
		note = "Drag a slider, or tap a switch."
	case o.Gamepad:
		note = "The D-pad selects and changes. B goes back."
	}
	o.box(box, ink)
	x, middle := float64(box.Min.X+optionspage.Padding), float64(box.Min.Y+box.Max.Y)/2
	o.text("Options", title, x, middle-title.size*4/7, gold)
	lines := o.wrap(note, small, float64(box.Dx()-2*optionspage.Padding-titleWidth))
	for i, text := range lines {
		o.text(text, small, x+titleWidth, middle+leading*(float64(i)-float64(len(lines))/2), shade)
	}
}

func (o *Overlay) drawOption(layout optionspage.Layout, row int, selected bool) {
	box, fill, shade, accent, groove := layout.Row(row), ink, paper, gold, faint
	if selected {
		dark := color.NRGBA{ink.R, ink.G, ink.B, 255}
		fill, shade, accent, groove = gold, dark, dark, color.NRGBA{ink.R, ink.G, ink.B, 70}
	}
	o.box(box, fill)
	left, right, middle := float64(box.Min.X+optionspage.Padding), float64(box.Max.X-optionspage.Padding), float64(box.Min.Y+box.Max.Y)/2
	if row == optionspage.BackRow {
		o.centred("Back", strong, (left+right)/2, middle-9, shade)
		return
	}
	setting := options.All[row]
	value := setting.Get(components.Preferences.Of(o.world))
	o.text(setting.Label, body, left, middle-8, shade)

	track := layout.Track(row)
	from, length, thickness := float64(track.Min.X), float64(track.Dx()), 4.0
	share, words := value, "Off"
	if setting.IsSwitch() {
		const travel = 16
		from, length, thickness = from+length-travel-4, travel, 20
		if value != 0 {
			words = "On"
		}
	} else {
		share, words = setting.Slider.Share(value), setting.Slider.Words(value)
	}
	o.panel(from-thickness/2, middle-thickness/2, length+thickness, thickness, thickness, groove)
	knob := shade
	if share > 0 {
		o.panel(from-thickness/2, middle-thickness/2, share*length+thickness, thickness, thickness, accent)
	}
	if setting.IsSwitch() && value != 0 {
		knob = color.NRGBA{fill.R, fill.G, fill.B, 255}
	}
	o.dot(mgl64.Vec2{from + share*length, middle}, 7, knob)
	o.text(words, body, right-o.measure(words, body), middle-8, shade)
}
