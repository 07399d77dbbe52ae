package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/input"
)

var questHUD = hud.HUD{Status: status, Draw: draw, Does: does, Hide: hud.Notices}

func status(w donburi.World) []hud.Line {
	progress := components.Progress.Of(w)
	if progress.Finished() {
		return []hud.Line{{Text: "The gate is open", Bold: true, Color: hud.Mint}}
	}
	return []hud.Line{{Text: fmt.Sprintf("Gems left: %d", progress.Total-progress.Collected), Bold: true, Color: hud.Gold}}
}

// does words the help and the touch buttons for the moment.
func does(w donburi.World, seat int, action input.Action) string {
	_, riding := relations.MountOf(w, components.PlayerIn(w, seat))
	switch {
	case action == input.ReleaseCursor:
		return "pause"
	case riding && action == ride:
		return "get off"
	case riding && action == input.Run:
		return "gallop"
	}
	return ""
}

func draw(s *hud.Screen) {
	if components.Menu.Of(s.World).IsOpen() {
		return
	}
	player := components.PlayerIn(s.World, s.Seat)
	own := components.Get(s.World, player, hero)
	for i := range fullHealth {
		shade := hud.Ink
		if own != nil && i < own.Health {
			shade = hud.Coral
		}
		s.Panel(mgl64.Vec2{14 + 34*float64(i), s.Top + 8}, mgl64.Vec2{28, 28}, 14, shade)
	}
	drawMap(s, player)
	s.Hint(mgl64.Vec2{s.Width / 2, s.Height / 4}, newsLines(s.World, s.Seat)...)
	if own != nil {
		drawHints(s, player)
	}
}

func newsLines(w donburi.World, seat int) []hud.Line {
	lines, respawn := []hud.Line{{Text: news.Of(w)[seat].Text, Size: 20, Bold: true}}, components.Respawn.Of(w)
	if absence := respawn.AbsenceIn(seat); absence.Absent {
		lines = append(lines, hud.Line{Text: fmt.Sprintf("Back in %.1f s", max(respawn.Delay-absence.Waited, 0)), Color: hud.Muted})
	}
	return lines
}

func drawHints(s *hud.Screen, player donburi.Entity) {
	if ridesAtTheGap(s.World, player) {
		gallop := "Hold " + s.Keys(input.Run) + " to gallop"
		if s.Touch {
			gallop = "Push the stick past its ring to gallop"
		}
		s.Hint(mgl64.Vec2{s.Width / 2, s.Height / 5}, hud.Line{Text: gallop, Size: 17, Bold: true, Color: hud.Gold},
			hud.Line{Text: s.Prompt(input.Jump, "jump") + " at the stripes", Bold: true})
	}
	hint(s, freeHorseBy(s.World, player), s.Prompt(ride, "ride"))
	hint(s, nearest(s.World, player, guard, 2*strikeReach), s.Prompt(strike, "strike"))
	if passage := components.Named(s.World, "passage"); passage != donburi.Null && standsBefore(s.World, player, passage) {
		hint(s, passage, "Hold "+s.Keys(crouch)+" to crouch")
	}
	if !components.Progress.Of(s.World).Finished() {
		hint(s, nearest(s.World, player, gate, 6), "Bring every gem")
	}
}

// standsBefore reports whether a player is upright, near a passage, and not yet through it.
func standsBefore(w donburi.World, player, passage donburi.Entity) bool {
	way := wayBetween(w, player, passage)
	return way.Len() < 5 && way.Z() < 0 && !components.Get(w, player, components.Character).Crouched()
}

// ridesAtTheGap reports whether a player is on a horse that points toward the level's gap.
func ridesAtTheGap(w donburi.World, player donburi.Entity) bool {
	mount, riding := relations.MountOf(w, player)
	gap := components.Named(w, "gap")
	return riding && gap != donburi.Null && relations.WorldPose(w, mount).Forward().Dot(wayBetween(w, mount, gap)) > 0
}

// hint writes above an entity, if there is one.
func hint(s *hud.Screen, entity donburi.Entity, text string) {
	above := relations.WorldPose(s.World, entity).Position.Add(mgl64.Vec3{0, 2.3, 0})
	if at, inFront := s.Project(above); inFront && entity != donburi.Null {
		s.Hint(at, hud.Line{Text: text, Bold: true})
	}
}
