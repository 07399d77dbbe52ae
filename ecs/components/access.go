package components

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/quell-go/quell/ecs/internal/columns"
	"github.com/quell-go/quell/internal/state/registry"
)

// Value is a component with its starting value, made by [With].
type Value func(*donburi.Entry)

// With pairs a component with a value for [Spawn].
func With[T any](component *donburi.ComponentType[T], value T) Value {
	return func(entry *donburi.Entry) {
		makeRoom(entry.World)
		entry.AddComponent(component)
		component.SetValue(entry, value)
	}
}

// spawnTag starts every entity from one archetype. Donburi panics when an
// archetype that was first reached by AddComponent is later created directly.
var spawnTag = registry.Declare(registry.Builtin, donburi.NewTag().SetName("Spawned"))

// Spawn creates an entity with any mix of components, safely.
func Spawn(w donburi.World, values ...Value) donburi.Entity {
	entity := w.Create(spawnTag)
	for _, value := range values {
		value(w.Entry(entity))
	}
	return entity
}

// Get returns an entity's component, or nil if the entity is gone or lacks it.
// The pointer stays good for as long as the entity keeps the component.
func Get[T any](w donburi.World, entity donburi.Entity, component *donburi.ComponentType[T]) *T {
	if !w.Valid(entity) {
		return nil
	}
	if entry := w.Entry(entity); entry.HasComponent(component) {
		return component.Get(entry)
	}
	return nil
}

// Ensure is [Get], but first adds the component if a living entity lacks it.
func Ensure[T any](w donburi.World, entity donburi.Entity, component *donburi.ComponentType[T]) *T {
	if value := Get(w, entity, component); value != nil || !w.Valid(entity) {
		return value
	}
	makeRoom(w)
	w.Entry(entity).AddComponent(component)
	return component.Get(w.Entry(entity))
}

// Each calls visit once for every entity that has the component when the call
// begins, and still has it when its turn comes. visit may spawn, remove and
// change any entity. Unlike Donburi's own Each, it shares nothing between worlds.
func Each[T any](w donburi.World, component *donburi.ComponentType[T], visit func(donburi.Entity, *T)) {
	s := storeOf(w)
	s.room.Make(w) // for components that are added with Donburi's own functions
	start := len(s.pending)
	for entry := range s.query(component).Iter(w) {
		s.pending = append(s.pending, entry.Entity())
	}
	for i, end := start, len(s.pending); i < end; i++ {
		if value := Get(w, s.pending[i], component); value != nil {
			visit(s.pending[i], value)
		}
	}
	s.pending = s.pending[:start]
}

// First returns some entity that has the component, or donburi.Null and nil.
func First[T any](w donburi.World, component *donburi.ComponentType[T]) (donburi.Entity, *T) {
	if entry, ok := storeOf(w).query(component).First(w); ok {
		return entry.Entity(), component.Get(entry)
	}
	return donburi.Null, nil
}

// Resource is a component of which each world has exactly one.
type Resource[T any] struct{ component *donburi.ComponentType[T] }

// NewResource declares a resource, which starts as a shallow copy of initial in
// each world. Like a component type, declare it once, at package level.
func NewResource[T any](name string, initial T) Resource[T] {
	return Resource[T]{registry.Declare(registry.ResourceKind(), donburi.NewComponentType[T](initial).SetName(name))}
}

// Of returns the world's value, making it on first use.
func (r Resource[T]) Of(w donburi.World) *T {
	s := storeOf(w)
	slot := s.slot(r.component)
	if value, ok := slot.resource.(*T); ok {
		return value
	}
	_, value := First(w, r.component) // a loaded save may have made it
	if value == nil {
		value = Ensure(w, Spawn(w), r.component)
	}
	s.slot(r.component).resource = value
	return value
}

// Find returns the world's value, or nil if nothing has used it yet. Unlike Of, it never spawns an entity.
func (r Resource[T]) Find(w donburi.World) *T {
	_, value := First(w, r.component)
	return value
}

// store is a world's own queries and resources. A query held at package level
// would race between worlds, and keep each world's cache for ever.
type store struct {
	slots   []storeSlot      // by component id
	pending []donburi.Entity // the entities of every Each under way, innermost last
	room    columns.Room
}

type storeSlot struct {
	query    *donburi.Query
	resource any // a *T, for a Resource[T]
}

var storeComponent = declare[store]("Store")

func storeOf(w donburi.World) *store {
	for _, archetype := range w.Archetypes() {
		if archetype.Count() > 0 && archetype.Layout().HasComponent(storeComponent) {
			return storeComponent.Get(w.Entry(archetype.Entities()[0]))
		}
	}
	return storeComponent.Get(w.Entry(w.Create(storeComponent)))
}

func makeRoom(w donburi.World) { storeOf(w).room.Make(w) }

func (s *store) slot(component donburi.IComponentType) *storeSlot {
	for int(component.Id()) >= len(s.slots) {
		s.slots = append(s.slots, storeSlot{})
	}
	return &s.slots[component.Id()]
}

func (s *store) query(component donburi.IComponentType) *donburi.Query {
	slot := s.slot(component)
	if slot.query == nil {
		slot.query = donburi.NewQuery(filter.Contains(component))
	}
	return slot.query
}

// declare names a component for the inspector and for Donburi's messages.
func declare[T any](name string) *donburi.ComponentType[T] {
	return registry.Declare(registry.Builtin, donburi.NewComponentType[T]().SetName(name))
}
