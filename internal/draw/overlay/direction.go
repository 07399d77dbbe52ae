//go:build !release

package overlay

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
)

// drawDirection shows rails to the free camera, and the composition's guides, while a designer is at work.
func (o *Overlay) drawDirection() {
	active, _ := relations.ActiveCamera(o.world)
	tuning := o.inspectorIsOpen() || components.Stage.Of(o.world).ShowRig
	free := components.Get(o.world, active, components.FreeCamera) != nil
	if direction := directing.Of(o.world); free || tuning && directing.Playing(o.world, active) == nil {
		for _, rail := range direction.Rails {
			o.drawRail(rail, mint)
		}
		if points, shots := direction.Recorded(); free && points+shots > 0 {
			o.drawRail(direction.Draft, gold)
			o.card(o.width/2, margin, mgl64.Vec2{0.5, 0}, line{fmt.Sprintf("Rail points: %d. Shots: %d. Their level text is in the terminal.", points, shots), small, gold})
		}
	}
	if part := components.Get(o.world, active, components.Composition); tuning && part != nil && part.Enabled {
		o.drawGuide(part.Config.Screen, part.Config.DeadZone, mint)
		o.drawGuide(part.Config.Screen, part.Config.SoftZone, gold)
		o.drawGuide(part.Config.Screen, part.Config.HardLimit, coral)
	}
}

func (o *Overlay) drawRail(rail *qcam.Rail, shade color.NRGBA) {
	const pieces = 96
	for i := 0.0; rail != nil && i < pieces; i++ {
		o.segment(rail.At(rail.Length()*i/pieces), rail.At(rail.Length()*(i+1)/pieces), 2, shade)
	}
}

func (o *Overlay) drawGuide(centre, reach mgl64.Vec2, shade color.NRGBA) {
	var corners []mgl64.Vec2
	for _, side := range []mgl64.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}} {
		corners = append(corners, mgl64.Vec2{(1 + centre[0] + side[0]*reach[0]) / 2 * o.width, (1 - centre[1] - side[1]*reach[1]) / 2 * o.height})
	}
	o.path(corners, 1.5, shade)
}
