package sim

import (
	"fmt"
	"slices"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// longestTick caps dt, in seconds, so that a paused debugger or a sleeping laptop does no harm.
const longestTick = 1

// Tick advances the game by dt seconds. It depends on nothing but its
// arguments, so the same calls give the same game on the same build and machine.
// A dt above one second counts as one, and a negative or NaN one as zero.
func (g *Game) Tick(dt float64, in input.State) {
	g.beginFrame(within(dt, longestTick), g.settlePreferences(in))
	if g.frame.Pressed(input.NextScene) {
		cursor := components.Cursor.Of(g.world).Cursor
		g.start(g.nextScene())
		components.Cursor.Of(g.world).Cursor = cursor
	}
	*components.Frame.Of(g.world) = g.frame

	warnings := components.Warnings.Of(g.world)
	logged := min(g.logged, len(warnings.Current)) // the rest were raised since the last tick, and count for this one
	warnings.Previous, warnings.Current = warnings.Current[:logged], append(warnings.Previous[:0], warnings.Current[logged:]...)
	g.warnOfEmptySeats()
	g.warnOfSharedButtons()
	g.ticking = true
	g.schedule.Run(g.world)
	g.ticking = false
	for _, text := range warnings.Current {
		if !slices.Contains(warnings.Previous, text) {
			_, _ = fmt.Fprintln(g.options.Log, "warning:", text)
		}
	}
	g.logged = len(warnings.Current)
	if text := g.drafts[g.scene].Print(); text != "" {
		_, _ = fmt.Fprint(g.options.Log, text)
	}
	for _, change := range g.waiting {
		change()
	}
	g.waiting = nil
	g.rememberViews()
}

func (g *Game) beginFrame(seconds float64, in input.State) {
	time := components.Time.Of(g.world)
	scale := within(time.Scale, components.MaxTimeScale)
	f := &g.frame
	f.InMenu = components.Menu.Of(g.world).IsOpen()
	if time.Paused || f.InMenu {
		scale = 0
	}
	f.Tick++
	f.Previous, f.Input = f.Input, in
	f.RealDT, f.DT, f.Paused = seconds, min(seconds*scale, longestTick), scale == 0
}

func (g *Game) warnOfEmptySeats() {
	for _, controls := range g.frame.Input.Others[g.frame.Seats()-1:] {
		if controls != (input.Controls{}) {
			components.Warn(g.world, "there is input for a seat that nobody has; raise -players")
		}
	}
}

// within limits a value to the range from 0 to most. NaN gives 0.
func within(value, most float64) float64 {
	if !(value > 0) {
		return 0
	}
	return min(value, most)
}

// SetTimeScale sets the Scale of components.Time: 1 is real time, and 0 pauses the world.
func (g *Game) SetTimeScale(scale float64) { components.Time.Of(g.world).Scale = scale }
