package main

import (
	"testing"

	"github.com/quell-go/quell/ecs/components"
)

// die holds some buttons until the hero is gone, and waits for the next.
func (p *play) die(words string, held ...string) {
	p.t.Helper()
	absent := func() bool { return components.Respawn.Of(p.World()).Absent }
	for _, button := range held {
		p.Play("down " + button)
	}
	p.waitFor("the hero dies", absent)
	p.Play("up w; up a; up shift")
	lines := newsLines(p.World(), 0)
	p.want(len(lines) == 2 && lines[0].Text == words, "the HUD says: "+words)
	p.waitFor("the hero comes back", func() bool { return !absent() })
	p.Play("wait 0.2")
	p.want(newsLines(p.World(), 0)[0].Text == words, "it still does")
}

// provoke walks to a place without striking.
func (p *play) provoke(x, z float64) {
	p.peaceful = true
	p.walkTo(x, z)
	p.peaceful = false
}

func TestTheGameCanBeWonAfterEveryKindOfDeath(t *testing.T) {
	for name, c := range map[string]struct{ first, meadow, keep func(*play) }{
		"none":                       {},
		"a fall before the flag":     {first: func(p *play) { p.die(drowned, "a") }},
		"a guard before the flag":    {first: func(p *play) { p.provoke(0, -11); p.die(beaten) }},
		"the gap on foot":            {meadow: func(p *play) { p.walkTo(0, -27); p.die(drowned, "w") }},
		"the gap on horseback":       {meadow: func(p *play) { p.mount(); p.die(drowned, "w") }},
		"getting off over the gap":   {meadow: func(p *play) { p.mount(); p.leap(); p.tap("r"); p.Play("up w"); p.die(drowned) }},
		"a fall past the gap":        {meadow: func(p *play) { p.cross(); p.walkTo(-6, -55); p.tap("r"); p.die(drowned, "w") }},
		"a ride off the far side":    {meadow: func(p *play) { p.cross(); p.walkTo(-5, -58); p.faceTheGap(); p.die(drowned, "w") }},
		"a guard, in the saddle":     {meadow: func(p *play) { p.cross(); p.provoke(3, -57); p.die(beaten) }},
		"a guard past the gap":       {meadow: func(p *play) { p.cross(); p.provoke(3, -57); p.tap("r"); p.die(beaten) }},
		"a guard in the keep":        {keep: func(p *play) { p.provoke(-5, -12); p.die(beaten) }},
		"the gap, and then a reload": {meadow: func(p *play) { p.mount(); p.die(drowned, "w"); p.tap("p"); p.choose(save); p.choose(load) }},
	} {
		t.Run(name, func(t *testing.T) {
			p := begin(t, 1)
			p.choose(newGame)
			for _, step := range []func(*play){c.first, (*play).gatherTheNearGems, c.meadow, (*play).cross, (*play).finishTheMeadow, c.keep, (*play).finishTheKeep} {
				if step != nil {
					step(p)
				}
			}
			p.choose(startAgain)
			p.want(p.SceneName() == firstLevel && !p.menu().IsOpen(), "the game starts again")
		})
	}
}
