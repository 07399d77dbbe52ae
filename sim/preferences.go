package sim

import (
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/options"
)

// preferences joins two sources of the player's settings: the input, and changes made inside the game.
type preferences struct {
	given   input.Preferences  // by the last tick's input
	inForce *input.Preferences // on the last tick; replaced when it changes, since frames point to it
}

func newPreferences() preferences {
	defaults := input.DefaultPreferences()
	return preferences{defaults, &defaults}
}

// settlePreferences returns a tick's input with the settings that are in force. For each, the later change wins.
func (g *Game) settlePreferences(in input.State) input.State {
	p, wanted, given := &g.preferences, components.Preferences.Of(g.world), in.Preferences()
	if *wanted != *p.inForce {
		g.refuseBadSettings(wanted)
	}
	if *given != p.given {
		own := *wanted
		options.CopyChanges(wanted, &p.given, given)
		if g.frame.Tick == 0 { // the player's file comes with the first tick, but is older than what the program has set
			options.CopyChanges(wanted, &p.given, &own)
		}
		p.given = *given
	}
	if *wanted != *p.inForce {
		changed := *wanted
		p.inForce = &changed
	}
	if *wanted != *given {
		in.CustomPreferences = p.inForce
	}
	return in
}

func (g *Game) refuseBadSettings(wanted *input.Preferences) {
	last := g.preferences.inForce
	for _, setting := range options.All {
		if err := setting.Check(wanted); err != nil && setting.Check(last) == nil {
			components.Warn(g.world, "a change to the Preferences was undone: "+err.Error())
			setting.Copy(wanted, last)
		}
	}
}
