//go:build !release

package inspect

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/play/tuning"
	"github.com/quell-go/quell/qcam"
)

func (p *Panel) toggle(w donburi.World, row *Row) {
	if row.Heading {
		p.expanded[row.Section] = !row.Expanded
	} else if row.IsFlag() {
		p.edit(w, row, 1-row.Number())
	}
}

// edit changes the live value, and the profile that it came from, which is what
// a respawn and a save use.
func (p *Panel) edit(w donburi.World, row *Row, number float64) {
	p.Message = ""
	library := tuning.Of(w)
	t := components.Get(w, row.entity, components.Tracking)
	if t == nil {
		row.set(number)
	} else {
		components.EditCamera(w, row.entity, func(*qcam.Camera) { row.set(number) }) // the row may point into the whole camera
	}
	if row.entity == donburi.Null {
		for _, each := range library.List {
			each.ZoomSpeed = components.CameraSettings.Of(w).ZoomSpeed
		}
	} else if t != nil && library.Find(t.Profile) != nil {
		library.Find(t.Profile).Capture(fields.Key(row.Section), row.section)
	}
}
