//go:build !release

package inspect

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/fields"
)

func settingOf(w donburi.World, row *Row) tuning.Setting {
	setting := tuning.Setting{Section: row.Section, Key: row.Key}
	if t := components.Get(w, row.entity, components.Tracking); t != nil {
		setting.Profile = t.Profile
	}
	return setting
}

// untuned returns a row's value from before the panel changed it. One that has
// since been set from elsewhere, as by a file that was reloaded, counts as untuned.
func untuned(w donburi.World, row *Row) float64 {
	if edit, ok := tuning.Of(w).Edits[settingOf(w, row)]; ok && edit.To == row.Number() {
		return edit.From
	}
	return row.Number()
}

// reset takes back the tuning of a row, or of all that are under a heading.
func (p *Panel) reset(w donburi.World, selected *Row) {
	rows := []Row{*selected}
	if selected.Heading {
		rows = appendRows(nil, fields.Field{Value: selected.section}, *selected)
	}
	for i := range rows {
		if row := &rows[i]; row.differs(untuned(w, row)) {
			p.change(w, row, untuned(w, row))
		}
	}
}
