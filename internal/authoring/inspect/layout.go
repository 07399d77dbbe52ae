//go:build !release

package inspect

// The layout, in device-independent pixels. Positions across are from the
// panel's left, and are those of a window with room: see [Layout].
const (
	Width       = 400
	RowHeight   = 22
	Top         = 14
	ListTop     = Top + 36
	FootHeight  = 62 // three lines
	SliderLeft  = 182
	SliderWidth = 112
	SaveWidth   = 96 // and Reset, to its left
)

// Layout is the panel's place in one window. A narrow window shortens the sliders, and then the labels.
type Layout struct {
	Left, Width             float64
	SliderLeft, SliderWidth float64
	Visible                 int // rows that fit
}

func layoutFor(width, height int) Layout {
	const valueWidth, shortestSlider, gap = Width - SliderLeft - SliderWidth, 56, 4
	l := Layout{Width: min(Width, max(float64(width)-2*gap, valueWidth+shortestSlider))}
	spare := float64(width) - l.Width
	l.Left = max(spare-Top, spare/2, 0)
	l.SliderWidth = max(l.Width-SliderLeft-valueWidth, shortestSlider)
	l.SliderLeft = l.Width - valueWidth - l.SliderWidth
	const helpHeight = 110 // or that of a touch screen's Close button
	l.Visible = max((height-ListTop-FootHeight-helpHeight)/RowHeight, 3)
	return l
}
