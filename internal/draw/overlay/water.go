package overlay

import (
	"image/color"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

// tintUnderwater colours a view whose eye is in water, whose faces do not show from inside.
func (o *Overlay) tintUnderwater() {
	camera, _ := relations.CameraIn(o.world, o.seat)
	if tracking := components.Get(o.world, camera, components.Tracking); tracking != nil && tracking.Underwater {
		o.panel(-margin, -margin, o.width+2*margin, o.height+2*margin, 1, color.NRGBA{20, 90, 140, 120})
	}
}
