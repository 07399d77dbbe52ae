//go:build !release

package overlay

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/textfile"
)

// isFlying reports whether the first seat has the free camera's own view, and not a preview.
func (o *Overlay) isFlying() bool {
	active, _ := relations.ActiveCamera(o.world)
	return components.Get(o.world, active, components.FreeCamera) != nil && directing.Of(o.world).Preview.Name == ""
}

// drawDirection draws the lines that a designer at work sees: the level's marks from the
// free camera, or its rails and the composition's guides while tuning.
func (o *Overlay) drawDirection() {
	const nearRail = 20 // metres; a farther one would only be a scribble over the walls
	active, _ := relations.ActiveCamera(o.world)
	isTuning := (o.inspectorIsOpen() || components.Stage.Of(o.world).ShowRig) && directing.Of(o.world).Preview.Name == ""
	o.tools.marks = nil
	if o.isFlying() {
		o.tools.marks = o.levelMarks()
	} else if isTuning && directing.Playing(o.world, active) == nil {
		for _, rail := range directing.Of(o.world).Rails {
			if o.inspectorIsOpen() || rail.Curve != nil && rail.Curve.At(0).Sub(o.view.Position).Len() < nearRail {
				o.drawRail(rail, mint)
			}
		}
	}
	for _, m := range o.tools.marks {
		m.draw(m.shade)
	}
	if part := components.Get(o.world, active, components.Composition); isTuning && part != nil && part.Enabled {
		o.drawGuide(part.Config.Screen, part.Config.DeadZone, mint)
		o.drawGuide(part.Config.Screen, part.Config.SoftZone, gold)
		o.drawGuide(part.Config.Screen, part.Config.HardLimit, coral)
	}
}

// drawAuthoring says what the last key did, and names the marks where no panel is.
func (o *Overlay) drawAuthoring() {
	const lift = 6 // pixels between a mark and its name
	state, top := directing.Of(o.world), mgl64.Vec2{o.width / 2, 0}
	if state.Preview.Name != "" {
		o.hint(top, line{"Preview of " + state.Preview.Name, strong, gold})
	}
	if draft := state.Draft; o.isFlying() && draft != nil && tuning.Of(o.world).Numbered {
		outcome := line{draft.Outcome, small, muted}
		if draft.Failed {
			outcome.shade = coral
		}
		o.hint(top, line{draft.Message, body, gold}, outcome)
		if o.isFree(o.width/2-lift, o.height/2-lift, 2*lift, 2*lift) { // where a zone would go
			o.dot(mgl64.Vec2{o.width / 2, o.height / 2}, 4, ink)
			o.dot(mgl64.Vec2{o.width / 2, o.height / 2}, 2, paper)
		}
	}
	for _, m := range o.tools.marks {
		at, inFront := o.onScreen(m.at)
		if !inFront || at[0] < 0 || at[0] > o.width || at[1] < 0 || at[1] > o.height {
			continue
		}
		name := line{textfile.Excerpt(m.name), keycap, m.shade}
		_, width, height := o.cardRows(o.width-2*margin, []line{name})
		x := mgl64.Clamp(at[0], width/2, o.width-width/2)
		for _, y := range [...]float64{at[1] - lift - height, at[1] + lift, at[1] - lift - 2*height - 2} {
			if y >= 0 && y+height <= o.height && o.isFree(x-width/2, y, width, height) {
				o.card(x, y, mgl64.Vec2{0.5, 0}, name)
				break
			}
		}
	}
}

func (o *Overlay) drawGuide(centre, reach mgl64.Vec2, shade color.NRGBA) {
	var corners []mgl64.Vec2
	for _, side := range []mgl64.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}} {
		corners = append(corners, mgl64.Vec2{(1 + centre[0] + side[0]*reach[0]) / 2 * o.width, (1 - centre[1] - side[1]*reach[1]) / 2 * o.height})
	}
	o.path(corners, 1.5, shade)
}
