//go:build !release

package sim

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/authoring/inspect"
)

// keepInspector gives a new world the old one's panel, which lists its rows afresh on each tick.
func keepInspector(old, fresh donburi.World) { *inspect.Of(fresh) = inspect.Of(old).CarriedOver() }
