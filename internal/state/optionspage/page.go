// Package optionspage is the state and the layout of the options page, which a system works and the overlay draws.
package optionspage

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/options"
)

// BackRow is the last row, after one for each setting.
const BackRow = len(options.All)

// Page is what the options page remembers.
type Page struct {
	Selected int
	Dragging bool                // the selected row's slider follows the pointer
	Way      int                 // that is held: −1 for left, 1 for right
	NextStep float64             // seconds until that moves the slider again
	Before   components.MenuData // to go back to
}

var page = components.NewResource("OptionsPage", Page{})

// items stands in the menu while the page shows, so that all which waits for a menu waits for the page.
var items = [...]string{"Close options"}

// Of returns the page, or nil unless it shows. Replacing or closing the menu closes it.
func Of(w donburi.World) *Page {
	if menu := components.Menu.Of(w); !menu.IsOpen() || &menu.Items[0] != &items[0] {
		return nil
	}
	return page.Of(w)
}

// Open shows the page in place of a menu, which may be a closed one.
func Open(w donburi.World, before components.MenuData) {
	if Of(w) == nil {
		*page.Of(w) = Page{Before: before}
		*components.Menu.Of(w) = components.MenuData{Title: "Options", Items: items[:], Back: items[0]}
	}
}
