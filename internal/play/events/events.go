// Package events gathers what happens during a tick, for components.Events.
package events

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

type gathering struct {
	watching bool
	pending  []components.Event
	created  []donburi.Entity // since the last tick; they have no components yet when they are listed
	isNew    []bool           // by entity id: in created, and not yet announced
}

var gathered = components.NewResource("GatheredEvents", gathering{})

// Watch starts to note a world's spawns and despawns.
func Watch(w donburi.World) {
	g := gathered.Of(w)
	if g.watching {
		return
	}
	g.watching = true
	w.OnCreate(func(_ donburi.World, entity donburi.Entity) {
		for int(entity.Id()) >= len(g.isNew) {
			g.isNew = append(g.isNew, false)
		}
		g.isNew[entity.Id()] = true
		g.created = append(g.created, entity)
	})
	w.OnRemove(func(w donburi.World, entity donburi.Entity) {
		g.announce(w, entity)
		if isThing(w, entity) {
			g.add(w, components.Event{Kind: components.Despawned, Entity: entity})
		}
	})
}

// isThing leaves out the entities that hold resources.
func isThing(w donburi.World, entity donburi.Entity) bool {
	return components.Get(w, entity, components.Transform) != nil || components.Get(w, entity, components.Camera) != nil
}

// announce adds the spawn of an entity, if that is still to be told.
func (g *gathering) announce(w donburi.World, entity donburi.Entity) {
	id := int(entity.Id())
	if id >= len(g.isNew) || !g.isNew[id] || !w.Valid(entity) {
		return
	}
	g.isNew[id] = false
	if isThing(w, entity) {
		g.add(w, components.Event{Kind: components.Spawned, Entity: entity})
	}
}

// Add notes an event, and fills in its position and any name that it lacks.
func Add(w donburi.World, event components.Event) { gathered.Of(w).add(w, event) }

func (g *gathering) add(w donburi.World, event components.Event) {
	if _, name := relations.Nearest(w, cmp.Or(event.Other, event.Entity), components.Name); name != nil && event.Name == "" {
		event.Name = *name
	}
	if camera := components.Get(w, event.Entity, components.Camera); camera != nil {
		event.Position = camera.View.Position
	} else if w.Valid(event.Entity) {
		event.Position = relations.WorldPose(w, event.Entity).Position
	}
	g.pending = append(g.pending, event)
}

// Publish makes what has been gathered the world's events.
func Publish(w donburi.World) {
	Watch(w)
	g, published := gathered.Of(w), components.Events.Of(w)
	for _, entity := range g.created {
		g.announce(w, entity)
	}
	g.created = g.created[:0]
	slices.SortStableFunc(g.pending, func(a, b components.Event) int { return cmp.Compare(a.Kind, b.Kind) })
	published.List, g.pending = g.pending, published.List[:0]
}

// Discard forgets what has been gathered, so that a loaded world does not report its own making.
func Discard(w donburi.World) {
	g := gathered.Of(w)
	g.pending, g.created = nil, nil
	clear(g.isNew)
}
