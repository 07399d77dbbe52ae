package events

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// play is a shot or a sequence that is owed a ShotEnded, whatever becomes of its camera.
type play struct {
	camera donburi.Entity `save:"camera"`
	name   string         `save:"name"`
}

// NotePlay notes what a camera is playing, and reports the end of anything else that it was.
func NotePlay(w donburi.World, camera donburi.Entity, c *qcam.Camera) {
	g := gathered.Of(w)
	name, _ := c.Playing()
	if now := (play{camera, name}); !slices.Contains(g.plays, now) {
		EndPlay(w, camera)
		if name != "" {
			g.plays = append(g.plays, now)
		}
	}
}

// EndPlay reports the end of a camera's play, if it has one.
func EndPlay(w donburi.World, camera donburi.Entity) {
	gathered.Of(w).endPlays(w, func(p play) bool { return p.camera == camera })
}

func (g *gathering) endOrphanedPlays(w donburi.World) {
	g.endPlays(w, func(p play) bool { return components.Get(w, p.camera, components.Tracking) == nil })
}

func (g *gathering) endPlays(w donburi.World, isOver func(play) bool) {
	for _, p := range g.plays {
		if isOver(p) {
			g.add(w, components.Event{Kind: components.ShotEnded, Entity: p.camera, Name: p.name})
		}
	}
	g.plays = slices.DeleteFunc(g.plays, isOver)
}

// CarryEndings ends the plays of a world that is being left, and reports that in the next one.
func CarryEndings(old, next donburi.World) {
	g := gathered.Of(old)
	g.endPlays(old, func(play) bool { return true })
	for _, event := range g.pending {
		if event.Kind == components.ShotEnded {
			Add(next, components.Event{Kind: event.Kind, Name: event.Name})
		}
	}
}
