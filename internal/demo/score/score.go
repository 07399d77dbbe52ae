// Package score is the demo's HUD: its gems, and the count of shoves.
package score

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/input"
)

// HUD is what the demo draws.
var HUD = hud.HUD{Status: status, Draw: func(s *hud.Screen) {
	announce(s)
	showSecondView(s)
	pointAtNextGem(s)
}}

func tally(format string, counts ...any) hud.Line {
	return hud.Line{Text: fmt.Sprintf(format, counts...), Size: 15, Bold: true, Color: hud.Gold}
}

func status(w donburi.World) []hud.Line {
	lines := []hud.Line{{Text: components.Stage.Of(w).Blurb, Size: 12, Color: hud.Muted}}
	if progress := components.Progress.Of(w); progress.Total > 0 {
		lines[0] = tally("Gems %d / %d", progress.Collected, progress.Total)
		if _, next := nextGem(w); next != nil {
			lines = append(lines, hud.Line{Text: next.Hint})
		}
	}
	opponent, _ := components.First(w, components.Opponent)
	first, bot := components.Get(w, components.PlayerIn(w, 0), components.Fighter), components.Get(w, opponent, components.Fighter)
	second := components.Get(w, components.PlayerIn(w, 1), components.Fighter)
	switch {
	case first == nil:
	case second != nil && components.Stage.Of(w).SharedView:
		lines = append(lines, tally("Shoves: orange %d, violet %d", first.Landed, second.Landed))
	case bot != nil:
		lines = append(lines, tally("Shoves: you %d, opponent %d", first.Landed, bot.Landed))
	}
	return lines
}

// announce shows the count after each gem, and the ending after the last.
func announce(s *hud.Screen) {
	const endingTime, gemTime = 10, 1.2 // seconds on screen
	progress := components.Progress.Of(s.World)
	var lines []hud.Line
	switch _, camera := relations.CameraIn(s.World, s.Seat); {
	case camera == nil || components.Menu.Of(s.World).IsOpen(): // another card is there
	case progress.Finished() && progress.SinceLast < endingTime:
		lines = []hud.Line{
			{Text: "You found every gem!", Size: 28, Bold: true, Color: hud.Gold},
			{Text: fmt.Sprintf("%d in %d:%02d", progress.Total, int(progress.Seconds)/60, int(progress.Seconds)%60), Size: 15, Bold: true},
			{Text: "Keep exploring, or press " + s.Keys(input.NextScene) + " for the next scene.", Color: hud.Muted},
		}
	case progress.Collected > 0 && progress.SinceLast < gemTime:
		lines = []hud.Line{{Text: fmt.Sprintf("%d / %d", progress.Collected, progress.Total), Size: 28, Bold: true, Color: hud.Gold}}
	}
	s.Hint(mgl64.Vec2{s.Width / 2, s.Height * 0.3}, lines...)
}
