package systems

import (
	"image"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/options"
	"github.com/quell-go/quell/internal/state/optionspage"
)

// OpenOptions shows the page on which the player changes [components.Preferences].
// It is a menu, and pauses the world. Leaving it goes back to the menu that is open
// or has just been chosen from; with none, the menu's Chosen is "Close options".
func OpenOptions(w donburi.World) {
	before := *components.Menu.Of(w)
	if before.Chosen != "" {
		before = menuHold.Of(w).answered
	}
	optionspage.Open(w, before)
}

// runOptions lets the pointer and every seat work the page.
func runOptions(w donburi.World, page *optionspage.Page) {
	frame, menu, preferences := components.Frame.Of(w), components.Menu.Of(w), components.Preferences.Of(w)
	chosen, left, way := pointAtOptions(w, page), false, 0
	for seat := range frame.Seats() {
		own := frame.Seat(seat)
		if step := menuStep(&own); step != 0 && !page.Dragging {
			const rows = optionspage.BackRow + 1
			page.Selected = (page.Selected + step + rows) % rows
		}
		chosen, left = chosen || confirms(&own), left || goesBack(&own)
		way = min(max(way+sideways(&own.Input), -1), 1)
	}
	if left || chosen && page.Selected == optionspage.BackRow {
		if page.Before.IsOpen() {
			*menu = page.Before
		} else {
			*menu = components.MenuData{Chosen: menu.Back}
		}
		return
	}
	fresh := way != 0 && way != page.Way
	repeats := holdSideways(page, way, frame.RealDT)
	if page.Selected == optionspage.BackRow {
		return
	}
	switch setting := options.All[page.Selected]; {
	case setting.IsSwitch() && (chosen || fresh):
		setting.Set(preferences, 1-setting.Get(preferences))
	case !setting.IsSwitch() && (fresh || repeats):
		setting.Set(preferences, setting.Slider.Stepped(setting.Get(preferences), way))
	}
}

// holdSideways reports whether left or right has been held for long enough to step again.
func holdSideways(page *optionspage.Page, way int, dt float64) bool {
	const firstWait, wait = 0.4, 0.06 // seconds
	page.NextStep -= dt
	if way != page.Way || way == 0 {
		page.Way, page.NextStep = way, firstWait
	}
	if page.NextStep > 0 {
		return false
	}
	page.NextStep = max(page.NextStep+wait, 0)
	return true
}

// pointAtOptions selects the row under a pointer that moves, drags its slider, and reports a click on it.
func pointAtOptions(w donburi.World, page *optionspage.Page) (clicked bool) {
	const reach = 12 // pixels past a slider's end that still take hold of it
	frame, hold := components.Frame.Of(w), menuHold.Of(w)
	_, ui := components.First(w, components.UICamera)
	at := frame.Input.Pointer
	page.Dragging = page.Dragging && frame.Input.Focused && frame.Input.Held.Has(input.MouseLeft)
	if ui == nil || hold.repeats(at) { // a double click that opened the page changes nothing on it
		return false
	}
	layout, point, pressed := optionspage.LayOut(ui.Width, ui.Height), image.Pt(int(at[0]), int(at[1])), frame.ButtonPressed(input.MouseLeft)
	for row := range optionspage.BackRow + 1 {
		if !page.Dragging && (pressed || pointerMoved(frame)) && point.In(layout.Row(row)) {
			page.Selected, clicked = row, pressed
		}
	}
	if page.Selected == optionspage.BackRow {
		if clicked {
			hold.noteClick(at)
		}
		return clicked
	}
	setting, track := options.All[page.Selected], layout.Track(page.Selected)
	page.Dragging = page.Dragging || clicked && !setting.IsSwitch() && point.In(track.Inset(-reach))
	if page.Dragging {
		setting.Set(components.Preferences.Of(w), setting.Slider.At(float64(point.X-track.Min.X)/float64(track.Dx())))
	}
	return clicked
}

// sideways returns −1 for left, 1 for right, or 0.
func sideways(in *input.State) int {
	switch {
	case !in.Focused:
	case in.Held.Has(input.ArrowLeft) || in.Held.Has(input.PadLeft) || in.Down(input.Left) || in.LeftStick[0] < -firmTilt && menuDirection(in) == 0:
		return -1
	case in.Held.Has(input.ArrowRight) || in.Held.Has(input.PadRight) || in.Down(input.Right) || in.LeftStick[0] > firmTilt && menuDirection(in) == 0:
		return 1
	}
	return 0
}
