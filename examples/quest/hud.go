package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
)

var questHUD = hud.HUD{Status: status, Draw: draw}

func status(w donburi.World) []hud.Line {
	progress := components.Progress.Of(w)
	if progress.Finished() {
		return []hud.Line{{Text: "The gate is open", Bold: true, Color: hud.Mint}}
	}
	return []hud.Line{{Text: fmt.Sprintf("Gems left: %d", progress.Total-progress.Collected), Bold: true, Color: hud.Gold}}
}

func draw(s *hud.Screen) {
	player := components.PlayerIn(s.World, s.Seat)
	own := components.Get(s.World, player, hero)
	if own == nil || components.Menu.Of(s.World).IsOpen() {
		return
	}
	for i := range fullHealth {
		shade := hud.Ink
		if i < own.Health {
			shade = hud.Coral
		}
		s.Panel(mgl64.Vec2{14 + 34*float64(i), s.Top + 8}, mgl64.Vec2{28, 28}, 14, shade)
	}
	hint(s, freeHorseBy(s.World, player), s.Keys(ride)+": ride")
	hint(s, nearest(s.World, player, guard, 2*strikeReach), s.Keys(strike)+": strike")
	if !components.Progress.Of(s.World).Finished() {
		hint(s, nearest(s.World, player, gate, 6), "Bring every gem")
	}
}

// hint writes above an entity, if there is one.
func hint(s *hud.Screen, entity donburi.Entity, text string) {
	above := relations.WorldPose(s.World, entity).Position.Add(mgl64.Vec3{0, 2.3, 0})
	if at, inFront := s.Project(above); inFront && entity != donburi.Null {
		s.Card(at, mgl64.Vec2{0.5, 1}, hud.Line{Text: text, Bold: true})
	}
}
