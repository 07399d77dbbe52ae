//go:build !release

package overlay

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/qcam"
)

// tools is what the development panels remember.
type tools struct {
	history history
	marks   []mark // of this frame
}

// drawRigs shows the view's tracking cameras that are seen from outside.
func (o *Overlay) drawRigs() {
	if directing.Of(o.world).Preview.Name != "" {
		return
	}
	components.Each(o.world, components.Tracking, func(entity donburi.Entity, t *components.TrackingData) {
		if camera := components.Get(o.world, entity, components.Camera); camera != nil && !camera.Active && t.Ready && components.SeatOf(o.world, entity) == o.seat && components.Frame.Of(o.world).Works(input.FreeCamera) {
			o.drawRig(t, camera.View)
		}
	})
}

// drawToolLines draws what the tools show in the world, before any panel.
func (o *Overlay) drawToolLines(views []qcam.View) {
	o.inEachView(views[:1], o.drawDirection)
	o.inEachView(views, o.drawRigs)
}

// drawToolNames names those lines, after every panel.
func (o *Overlay) drawToolNames(views []qcam.View) {
	o.inEachView(views[:1], o.drawAuthoring)
}

func (o *Overlay) inspectorIsOpen() bool { return inspect.Of(o.world).Open }

// otherCameraName is what a camera that tracks nothing is called.
const otherCameraName = "Free camera"
