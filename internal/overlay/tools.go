//go:build !release

package overlay

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// tools is what the development panels remember.
type tools struct{}

func (o *Overlay) drawTools() {
	components.Each(o.world, components.Tracking, func(entity donburi.Entity, t *components.TrackingData) {
		if camera := components.Get(o.world, entity, components.Camera); camera != nil && !camera.Active && t.Ready {
			o.drawRig(t, camera.View)
		}
	})
}
