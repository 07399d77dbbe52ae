package systems

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// menuCursor remembers that a menu has had the cursor, and its last click.
type menuCursor struct {
	taken     bool
	clickedAt mgl64.Vec2 `save:"-"`
	doubleFor float64    `save:"-"` // seconds for which another click there is the second of a double click
}

// repeats reports whether a click is the second of a double click.
func (m *menuCursor) repeats(at mgl64.Vec2) bool {
	const reach = 16 // pixels
	return m.doubleFor > 0 && at.Sub(m.clickedAt).Len() < reach
}

var menuHold = components.NewResource("MenuCursor", menuCursor{})

// runMenu lets every seat work an open menu, which has the cursor until the tick after its choice.
func runMenu(w donburi.World) {
	menu, cursor, hold := components.Menu.Of(w), components.Cursor.Of(w), menuHold.Of(w)
	menu.Chosen = ""
	hold.doubleFor = max(hold.doubleFor-realDT(w), 0)
	if !menu.IsOpen() {
		if hold.taken {
			hold.taken, cursor.Busy = false, false
			cursor.Set(true)
		}
		return
	}
	hold.taken, cursor.Busy = true, true
	frame := components.Frame.Of(w)
	chosen := pointAtMenu(w, menu, frame)
	for seat := range frame.Seats() {
		own := frame.Seat(seat)
		chosen = cmp.Or(chosen, stepThroughMenu(menu, &own))
	}
	if chosen != "" {
		*menu = components.MenuData{Chosen: chosen}
	}
}

// pointAtMenu selects the item under a pointer that moves, and returns one that is clicked.
// A double click cannot answer the question that its first click raised, except by going back.
func pointAtMenu(w donburi.World, menu *components.MenuData, frame *components.FrameData) string {
	const doubleClick = 0.5 // seconds
	hold := menuHold.Of(w)
	_, ui := components.First(w, components.UICamera)
	at, clicked := frame.Input.Pointer, frame.ButtonPressed(input.MouseLeft)
	moved := at != frame.Previous.Pointer && frame.Previous.Pointer != (mgl64.Vec2{}) // a captured cursor has no place
	for i, item := range menu.Items {
		if ui == nil || !moved && !clicked || !image.Pt(int(at[0]), int(at[1])).In(menu.ItemBox(i, ui)) {
			continue
		}
		if hold.repeats(at) && item != menu.Back {
			return ""
		}
		menu.Selected = i
		if clicked {
			hold.clickedAt, hold.doubleFor = at, doubleClick
			return item
		}
	}
	return ""
}

// stepThroughMenu answers one seat's keys and pad, and returns what they choose.
func stepThroughMenu(menu *components.MenuData, frame *components.FrameData) string {
	if way := menuDirection(&frame.Input); frame.Input.Focused && way != menuDirection(&frame.Previous) {
		menu.Selected += way
	}
	count := len(menu.Items)
	menu.Selected = (menu.Selected%count + count) % count
	switch {
	case frame.ButtonPressed(input.Enter) || frame.ButtonPressed(input.Space) || frame.ButtonPressed(input.PadA):
		return menu.Items[menu.Selected]
	case frame.Pressed(input.ReleaseCursor) || frame.ButtonPressed(input.PadB):
		return menu.Back
	}
	return ""
}

// menuDirection returns −1 for up, 1 for down, or 0.
func menuDirection(in *input.State) int {
	const firmTilt = 0.6
	switch {
	case in.Held.Has(input.ArrowUp) || in.Held.Has(input.PadUp) || in.Down(input.Forward) || in.LeftStick[1] < -firmTilt:
		return -1
	case in.Held.Has(input.ArrowDown) || in.Held.Has(input.PadDown) || in.Down(input.Back) || in.LeftStick[1] > firmTilt:
		return 1
	}
	return 0
}
