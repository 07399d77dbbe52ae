//go:build !release

package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/inspect"
)

// runInspector lets the panel take this tick's input, and the cursor while it is open. A menu closes it.
func runInspector(w donburi.World) { components.Cursor.Of(w).Busy = inspect.Of(w).Update(w) }

// looksPastInspector reports whether the open panel lends the mouse to the view.
func looksPastInspector(w donburi.World) bool { return inspect.Of(w).Looking }
