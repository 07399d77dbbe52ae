//go:build !release

package inspect

import (
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/tuning"
)

func (p *Panel) toggle(w donburi.World, row *Row) {
	if row.Heading {
		p.expanded[row.Section] = !row.Expanded
	} else if row.IsFlag() {
		p.edit(w, row, 1-row.Number())
	}
}

// edit tunes a row to the nearest value that its slider has.
func (p *Panel) edit(w donburi.World, row *Row, number float64) {
	p.change(w, row, row.rounded(number))
}

// change sets the live value, and the profile that it came from, which is what
// a respawn and a save use.
func (p *Panel) change(w donburi.World, row *Row, number float64) {
	p.Message = ""
	library := tuning.Of(w)
	t := components.Get(w, row.entity, components.Tracking)
	before := untuned(w, row)
	row.set(number)
	library.Edits[settingOf(w, row)] = tuning.Edit{From: before, To: row.Number()}
	switch {
	case row.entity == donburi.Null:
		for _, each := range library.List {
			each.ZoomSpeed = components.CameraSettings.Of(w).ZoomSpeed
		}
	case t != nil && library.Find(t.Profile) != nil && library.Find(t.Profile).Capture(row.part, row.section):
	case !slices.Contains(p.outsideProfile, row.Section):
		p.outsideProfile = append(p.outsideProfile, row.Section)
	}
	if character, ok := row.section.Addr().Interface().(*components.CharacterData); ok {
		p.tunedPlayer, p.playerConfig = row.entity, character.Config
	}
}

// retunePlayer gives a player who has respawned the values that were tuned. It keeps its own size.
func (p *Panel) retunePlayer(w donburi.World) {
	if p.tunedPlayer == donburi.Null || w.Valid(p.tunedPlayer) {
		return
	}
	player := components.PlayerIn(w, 0)
	if character := components.Get(w, player, components.Character); character != nil {
		p.playerConfig.Radius, p.playerConfig.Height = character.Config.Radius, character.Config.Height
		p.tunedPlayer, character.Config = player, p.playerConfig
	}
}

// NotSaved names the tuned rows that a profile does not hold, to go after the message of a save. It is "" if there are none.
func (p *Panel) NotSaved() string {
	if len(p.outsideProfile) == 0 {
		return ""
	}
	text := ". Not saved, since a profile holds only the camera: " + strings.Join(p.outsideProfile, ", ")
	if slices.Contains(p.outsideProfile, playerTitle) {
		text += ". Copy the Player rows to [player] in the level"
	}
	return text
}

// CarriedOver returns the panel for a level that has been read again, whose own [player] is then in force.
func (p *Panel) CarriedOver() Panel {
	fresh := *p
	fresh.tunedPlayer, fresh.outsideProfile = donburi.Null, nil
	return fresh
}
