// Package events gathers what happens during a tick, for components.Events.
package events

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

type gathering struct {
	pending []components.Event `save:"pending"`
	created []donburi.Entity   `save:"created"` // since the last tick; they have no components yet when they are listed
	plays   []play             `save:"plays"`
	unread  []unread           `save:"unread"`

	turn     turn                         `save:"-"`
	watching bool                         `save:"-"`
	isNew    []bool                       `save:"-"` // by entity id: in created, and not yet announced
	known    map[donburi.Entity]inherited `save:"-"` // during Publish
}

var gathered = components.NewResource("GatheredEvents", gathering{})

// Watch starts to note a world's spawns and despawns.
func Watch(w donburi.World) {
	g := gathered.Of(w)
	if g.watching {
		return
	}
	g.watching, g.known = true, map[donburi.Entity]inherited{}
	w.OnCreate(func(_ donburi.World, entity donburi.Entity) {
		g.markNew(entity)
		g.created = append(g.created, entity)
	})
	w.OnRemove(func(w donburi.World, entity donburi.Entity) {
		if g.takeNew(w, entity) {
			g.add(w, components.Event{Kind: components.Spawned, Entity: entity})
		}
		if isThing(w, entity) {
			g.add(w, components.Event{Kind: components.Despawned, Entity: entity})
		}
	})
}

func (g *gathering) markNew(entity donburi.Entity) {
	for int(entity.Id()) >= len(g.isNew) {
		g.isNew = append(g.isNew, false)
	}
	g.isNew[entity.Id()] = true
}

// isThing leaves out the entities that hold resources.
func isThing(w donburi.World, entity donburi.Entity) bool {
	return components.Get(w, entity, components.Transform) != nil || components.Get(w, entity, components.Camera) != nil
}

// takeNew reports, once, that the spawn of an entity is still to be told.
func (g *gathering) takeNew(w donburi.World, entity donburi.Entity) bool {
	id := int(entity.Id())
	if id >= len(g.isNew) || !g.isNew[id] || !w.Valid(entity) {
		return false
	}
	g.isNew[id] = false
	return isThing(w, entity)
}

// Add notes an event, and fills in its position and any name that it lacks.
func Add(w donburi.World, event components.Event) { gathered.Of(w).add(w, event) }

func (g *gathering) add(w donburi.World, event components.Event) {
	if _, name := relations.Nearest(w, cmp.Or(event.Other, event.Entity), components.Name); name != nil && event.Name == "" {
		event.Name = *name
	}
	// The ancestors of a despawned child may have gone before it, so its place is the one last drawn.
	drawn := components.Get(w, event.Entity, components.WorldTransform)
	if event.Kind == components.Despawned && drawn != nil && components.Get(w, event.Entity, components.Parent) != nil {
		event.Position = drawn.Position
	} else if w.Valid(event.Entity) {
		event.Position = relations.WorldPose(w, event.Entity).Position
	}
	g.list(w, event)
}

func (g *gathering) list(w donburi.World, event components.Event) {
	if camera := components.Get(w, event.Entity, components.Camera); camera != nil {
		event.Position = camera.View.Position
	}
	g.pending = append(g.pending, event)
}

// inherited is an entity's name and pose, with what its ancestors give to them.
type inherited struct {
	name string
	pose qcam.Pose
}

// inherit remembers each child in g.known, so that a new chain is walked only once.
func (g *gathering) inherit(w donburi.World, entity donburi.Entity) inherited {
	own, known := g.known[entity]
	if known {
		return own
	}
	if local := components.Get(w, entity, components.Transform); local != nil {
		own.pose = *local
	}
	parent, hasParent := relations.Parent(w, entity)
	if hasParent {
		above := g.inherit(w, parent)
		own = inherited{above.name, above.pose.Compose(own.pose)}
	}
	if name := components.Get(w, entity, components.Name); name != nil {
		own.name = *name
	}
	if hasParent {
		g.known[entity] = own
	}
	return own
}

// Publish makes what has been gathered the world's events.
func Publish(w donburi.World) {
	Watch(w)
	g, published := gathered.Of(w), components.Events.Of(w)
	for _, entity := range g.created {
		if g.takeNew(w, entity) {
			own := g.inherit(w, entity)
			g.list(w, components.Event{Kind: components.Spawned, Entity: entity, Name: own.name, Position: own.pose.Position})
		}
	}
	clear(g.known)
	g.endOrphanedPlays(w)
	g.turn.published, g.turn.lent = true, 0
	g.created = g.created[:0]
	slices.SortStableFunc(g.pending, func(a, b components.Event) int { return cmp.Compare(a.Kind, b.Kind) })
	published.List, g.pending = g.pending, published.List[:0]
}
