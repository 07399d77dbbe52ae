package systems

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/state/optionspage"
)

// menuCursor remembers that a menu has had the cursor, and its last click.
type menuCursor struct {
	taken     bool
	answered  components.MenuData `save:"-"` // the last menu that was chosen from
	clickedAt mgl64.Vec2          `save:"-"`
	doubleFor float64             `save:"-"` // seconds for which another click there is the second of a double click
}

// repeats reports whether a click is the second of a double click.
func (m *menuCursor) repeats(at mgl64.Vec2) bool {
	const reach = 16 // pixels
	return m.doubleFor > 0 && at.Sub(m.clickedAt).Len() < reach
}

func (m *menuCursor) noteClick(at mgl64.Vec2) {
	const doubleClick = 0.5 // seconds
	m.clickedAt, m.doubleFor = at, doubleClick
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
	if page := optionspage.Of(w); page != nil {
		runOptions(w, page)
		return
	}
	frame := components.Frame.Of(w)
	chosen := pointAtMenu(w, menu, frame)
	for seat := range frame.Seats() {
		own := frame.Seat(seat)
		chosen = cmp.Or(chosen, stepThroughMenu(menu, &own))
	}
	if chosen != "" {
		hold.answered = *menu
		*menu = components.MenuData{Chosen: chosen}
	}
}

// pointAtMenu selects the item under a pointer that moves, and returns one that is clicked.
// A double click cannot answer the question that its first click raised, except by going back.
func pointAtMenu(w donburi.World, menu *components.MenuData, frame *components.FrameData) string {
	hold := menuHold.Of(w)
	_, ui := components.First(w, components.UICamera)
	at, clicked := frame.Input.Pointer, frame.ButtonPressed(input.MouseLeft)
	for i, item := range menu.Items {
		if ui == nil || !pointerMoved(frame) && !clicked || !image.Pt(int(at[0]), int(at[1])).In(menu.ItemBox(i, ui)) {
			continue
		}
		if hold.repeats(at) && item != menu.Back {
			return ""
		}
		menu.Selected = i
		if clicked {
			hold.noteClick(at)
			return item
		}
	}
	return ""
}

// stepThroughMenu answers one seat's keys and pad, and returns what they choose.
func stepThroughMenu(menu *components.MenuData, frame *components.FrameData) string {
	menu.Selected += menuStep(frame)
	count := len(menu.Items)
	menu.Selected = (menu.Selected%count + count) % count
	switch {
	case confirms(frame):
		return menu.Items[menu.Selected]
	case goesBack(frame):
		return menu.Back
	}
	return ""
}
