package events

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// A system may save while only the systems before it have seen the tick's events.
// After the load those are shown to the systems after it, so each sees them once.

// unread is events that the systems after one have yet to see.
type unread struct {
	after string             `save:"after"`
	list  []components.Event `save:"list"`
}

// turn is how far a tick has come.
type turn struct {
	system    string // that is running; "" between ticks
	published bool   // the world's events are this tick's own
	lent      int    // how many at the start of those are unread ones
}

// Turn notes the system that runs next.
func Turn(w donburi.World, system string) {
	g := gathered.Of(w)
	for i := len(g.unread) - 1; i >= 0; i-- {
		if late := g.unread[i]; late.after == g.turn.system {
			shown := components.Events.Of(w)
			shown.List = slices.Concat(late.list, shown.List)
			g.turn.lent += len(late.list)
			g.unread = slices.Delete(g.unread, i, i+1)
		}
	}
	g.turn.system = system
}

// EndTick takes back the unread events, which every system has now had.
func EndTick(w donburi.World) {
	g := gathered.Of(w)
	if g.turn.lent > 0 {
		shown := components.Events.Of(w)
		shown.List = shown.List[min(g.turn.lent, len(shown.List)):]
	}
	g.turn, g.unread = turn{}, nil
}

// AsSaved makes the world's events what a loaded game should start with, until undo is called.
func AsSaved(w donburi.World) (undo func()) {
	g, shown := gathered.Of(w), components.Events.Of(w)
	list, earlier := shown.List, g.unread
	if g.turn.system != "" && len(list) > 0 {
		g.unread = append(slices.Clip(earlier), unread{g.turn.system, list})
		shown.List = nil
		if g.turn.published { // the systems that run before the events are published have not seen these either
			shown.List = list[min(g.turn.lent, len(list)):]
		}
	}
	return func() { shown.List, g.unread = list, earlier }
}

// Discard forgets what has been gathered, so that a loaded world does not report its own making.
func Discard(w donburi.World) {
	g := gathered.Of(w)
	g.pending, g.created, g.plays = nil, nil, nil
}

// Resume takes up the spawns that a loaded world had yet to report.
func Resume(w donburi.World) {
	g := gathered.Of(w)
	clear(g.isNew)
	for _, entity := range g.created {
		g.markNew(entity)
	}
}
