package components

import "image"

// MenuData is a list of choices, for mouse, keys, pad and touch. While it has
// items the world is paused. A choice closes it, and gives the cursor back to the camera.
type MenuData struct {
	Title, Text string
	Items       []string
	Back        string // what Escape and B choose; with "" they do nothing
	Selected    int
	Chosen      string // on this tick, for the systems after the menu's
}

// IsOpen reports whether the menu has items.
func (m *MenuData) IsOpen() bool { return len(m.Items) > 0 }

// ItemBox returns where an item is drawn and clicked, in device-independent pixels.
func (m *MenuData) ItemBox(index int, ui *UICameraData) image.Rectangle {
	const widest, tallest, gap, heading = 260, 46, 6, 90
	width, step := min(widest, ui.Width), min(tallest, max(ui.Height-heading, 0)/max(len(m.Items), 1))
	corner := image.Pt((ui.Width-width)/2, (ui.Height+heading-step*len(m.Items))/2+index*step)
	return image.Rectangle{corner, corner.Add(image.Pt(width, step-gap))}
}

// Menu is opened by assigning to it. It is not saved, and a new scene starts without one.
var Menu = NewResource("Menu", MenuData{})
