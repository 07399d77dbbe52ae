package save

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/play/events"
	"github.com/quell-go/quell/internal/registry"
	"github.com/quell-go/quell/qcam"
)

// Restore replaces the entities of a newly spawned world with the saved ones,
// and sets its resources. After an error the world is of no use.
func (f *File) Restore(w donburi.World) error {
	r := restorer{w: w, known: newCatalog(), decoder: newDecoder(f, w)}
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
		if err := cmp.Or(r.fill(entity, registry.Builtin, saved.Builtin), r.fill(entity, registry.User, saved.User), r.camera(entity, saved.Camera)); err != nil {
			return err
		}
	}
	if err := cmp.Or(relink(w), r.fill(donburi.Null, registry.BuiltinResource, f.Resources), r.fill(donburi.Null, registry.Resource, f.OwnResources)); err != nil {
		return err
	}
	// The first seat may have been looking through the free camera, which is not saved.
	if _, active := relations.ActiveCamera(w); active == nil {
		camera, _ := relations.TrackingCameraIn(w, 0)
		relations.Activate(w, camera)
	}
	events.Discard(w)
	return nil
}

type restorer struct {
	*decoder
	w     donburi.World
	known catalog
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
		if err := r.decode(values[name], valueOf(entry, component)); err != nil {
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

func (r *restorer) camera(entity donburi.Entity, data []byte) error {
	if data == nil {
		return nil
	}
	var saved qcam.Camera
	if err := saved.UnmarshalBinary(data); err != nil {
		return err
	}
	r.renameOwners(reflect.ValueOf(&saved).Elem())
	components.EditCamera(r.w, entity, func(c *qcam.Camera) { *c = saved })
	return nil
}

// renameOwners renumbers the entities in a camera, which holds them as plain
// numbers. An entity's is above 2³², so none of its counters can be taken for one.
func (r *restorer) renameOwners(v reflect.Value) {
	switch v.Kind() {
	case reflect.Uint64:
		if entity, ok := r.renamed[donburi.Entity(v.Uint())]; ok {
			v.SetUint(uint64(entity))
		}
	case reflect.Array:
		for i := range v.Len() {
			r.renameOwners(v.Index(i))
		}
	case reflect.Struct:
		_ = savedFields(v, func(_ string, field reflect.Value) error {
			r.renameOwners(field)
			return nil
		})
	default:
	}
}
