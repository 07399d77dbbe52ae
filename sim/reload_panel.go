//go:build !release

package sim

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/inspect"
)

// keepTools gives a new world the old one's inspector, which lists its rows afresh on each tick, and its flight.
func keepTools(old, fresh donburi.World) {
	*inspect.Of(fresh) = inspect.Of(old).CarriedOver()
	active, view := relations.ActiveCamera(old)
	flown := components.Get(old, active, components.FreeCamera)
	if flown == nil {
		return
	}
	camera, placed := components.First(fresh, components.FreeCamera)
	if placed == nil {
		camera = components.Spawn(fresh)
	}
	kept := *flown
	kept.Keep = placed != nil
	*components.Ensure(fresh, camera, components.Camera) = *view
	if preview := directing.Of(old).Preview; preview.Name != "" {
		components.Get(fresh, camera, components.Camera).View = preview.From
	}
	*components.Ensure(fresh, camera, components.FreeCamera) = kept
	relations.Activate(fresh, camera)
}
