package sim

import (
	"fmt"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/program/build"
)

// sharedButtons is the warning about built-in actions that have given up a button to the game's own.
type sharedButtons struct {
	checked input.Preferences
	told    []string // so far, so that none is raised again
	showing []string
	world   donburi.World // that shows them
	left    float64       // seconds on screen
}

func (g *Game) warnOfSharedButtons() {
	const shownFor = 8 // seconds
	s := &g.shared
	if preferences := g.frame.Input.Preferences(); *preferences != s.checked && s.left <= 0 {
		s.checked, s.showing, s.world = *preferences, nil, g.world
		for _, text := range g.describeSharedButtons(preferences) {
			if !slices.Contains(s.told, text) {
				s.told, s.showing, s.left = append(s.told, text), append(s.showing, text), shownFor
			}
		}
	}
	if s.left > 0 && s.world == g.world { // a new world would log them again
		for _, text := range s.showing {
			components.Warn(g.world, text)
		}
	}
	s.left -= g.frame.RealDT
}

func (g *Game) describeSharedButtons(p *input.Preferences) (texts []string) {
	for action := range input.Action(input.MaxActions) {
		if p.InForce(action) == p.Bound(action) || !g.answers(action) {
			continue
		}
		taken, names := slices.DeleteFunc(p.Bound(action).List(), p.InForce(action).Has), input.ActionNames()
		own := input.Action(len(names) - 1) // the game's come last
		for !slices.ContainsFunc(taken, p.Bound(own).Has) {
			own--
		}
		if own <= input.PreviewShot { // the player chose that
			continue
		}
		texts = append(texts, fmt.Sprintf("your action %q takes %v from Quell's %q; rebind one to use both", names[own], taken, names[action]))
	}
	return texts
}

// answers reports whether a built-in action does anything in this game.
func (g *Game) answers(action input.Action) bool {
	switch {
	case action == input.Shove:
		return g.options.Scenes == nil
	case action >= input.Profile1 && action <= input.Profile9:
		return g.options.DemoKeys
	case action == input.RecordPoint || action == input.RecordShot || action >= input.RecordZone && action <= input.PreviewShot:
		return g.options.DemoKeys && build.Development
	case action >= input.FreeCamera && action <= input.Inspector:
		return g.frame.Works(action) && build.Development
	}
	return g.frame.Works(action)
}
