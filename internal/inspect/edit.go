//go:build !release

package inspect

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/profile"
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
	row.set(number)
	p.Message = ""
	library := profile.Of(w)
	if row.component == nil {
		for _, each := range library.List {
			each.CameraSettingsData = *components.CameraSettings.Of(w)
		}
	} else if t := components.Get(w, row.entity, components.Tracking); t != nil && library.Find(t.Profile) != nil {
		library.Find(t.Profile).Capture(w, row.entity, row.component)
	}
}
