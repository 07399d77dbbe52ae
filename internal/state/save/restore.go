package save

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/internal/state/registry"
)

// Restore replaces the entities of a newly spawned world with the saved ones,
// and sets its resources. After an error the world is of no use.
func (f *File) Restore(w donburi.World) error {
	r := restorer{w: w, known: newCatalog(), decoder: newDecoder(f, w)}
	if err := r.measure(); err != nil {
		return err
	}
	for _, entry := range entries(w) {
		if isPlayed(entry) {
			relations.Despawn(w, entry.Entity())
		}
	}
	relations.Flush(w)

	for _, saved := range f.Entities {
		if saved.ID == donburi.Null || r.renamed[saved.ID] != donburi.Null {
			return damaged(fmt.Errorf("two entities, or none, have the id %d", saved.ID))
		}
		r.renamed[saved.ID] = components.Spawn(w)
	}
	for _, saved := range f.Entities {
		entity := r.renamed[saved.ID]
		builtin, _ := saved.Builtin.table() // measure has read both
		user, _ := saved.User.table()
		if err := cmp.Or(r.fill(entity, registry.Builtin, builtin), r.fill(entity, registry.User, user), r.camera(entity, saved.Camera)); err != nil {
			return err
		}
	}
	events.Discard(w)
	if err := cmp.Or(relink(w), r.fill(donburi.Null, registry.BuiltinResource, f.Resources), r.fill(donburi.Null, registry.Resource, f.OwnResources)); err != nil {
		return err
	}
	// The first seat may have been looking through the free camera, which is not saved.
	if _, active := relations.ActiveCamera(w); active == nil {
		camera, _ := relations.TrackingCameraIn(w, 0)
		relations.Activate(w, camera)
	}
	events.Resume(w)
	return nil
}

type restorer struct {
	*decoder
	w     donburi.World
	known catalog
}

// measure refuses a save whose components are unknown or too large, before any is made.
func (r *restorer) measure() error {
	for _, saved := range r.file.Entities {
		for kind, text := range [...]raw{registry.User: saved.User, registry.Builtin: saved.Builtin} {
			values, err := text.table()
			if err != nil {
				return damaged(err)
			}
			for _, name := range slices.Sorted(maps.Keys(values)) {
				component, err := r.known.find(registry.Kind(kind), name)
				if err == nil {
					err = r.memory.take(1, component.Typ())
				}
				if err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// fill gives an entity its components. Each resource has an entity of its own.
func (r *restorer) fill(entity donburi.Entity, kind registry.Kind, values table) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		component, err := r.known.find(kind, name)
		if err != nil {
			return err
		}
		if kind.IsResource() {
			entity = r.holderOf(component)
		}
		entry := r.w.Entry(entity)
		entry.AddComponent(component)
		if kind == registry.Builtin && !isPlayed(entry) {
			return damaged(fmt.Errorf("no saved entity has a %s", name))
		}
		text := values[name]
		r.kind, r.place = kind, append(r.place[:0], name)
		if err := r.decode(&text, valueOf(entry, component)); err != nil {
			return fmt.Errorf("the save does not fit this program: %w", inField(name, err))
		}
	}
	return nil
}

func (r *restorer) holderOf(resource donburi.IComponentType) donburi.Entity {
	if entry, ok := donburi.NewQuery(filter.Contains(resource)).First(r.w); ok {
		return entry.Entity()
	}
	return components.Spawn(r.w)
}
