//go:build !release

package overlay

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/play/inspect"
)

// tools is what the development panels remember.
type tools struct{ history history }

func (o *Overlay) drawTools() {
	components.Each(o.world, components.Tracking, func(entity donburi.Entity, t *components.TrackingData) {
		if camera := components.Get(o.world, entity, components.Camera); camera != nil && !camera.Active && t.Ready {
			o.drawRig(t, camera.View)
		}
	})
	panel := inspect.Of(o.world)
	wanted := components.Stage.Of(o.world).ShowRig
	if panel.Open {
		wanted = panel.Left >= plotRight // or the inspector would cover it
	}
	if camera, t := components.First(o.world, components.Tracking); t != nil && wanted && plotRight <= o.statusRight {
		o.drawPlot(camera, t)
	}
	if panel.Open {
		o.drawInspector(panel)
	}
}

func (o *Overlay) inspectorIsOpen() bool { return inspect.Of(o.world).Open }

// otherCameraName is what a camera that tracks nothing is called.
const otherCameraName = "Free camera"
