package save

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/registry"
	"github.com/quell-go/quell/qcam"
)

// Capture returns a world's entities and resources, as a file that lacks only its scene and profiles.
func Capture(w donburi.World) (*File, error) {
	f := &File{Resources: table{}, OwnResources: table{}}
	e, known := newEncoder(f), newCatalog()
	for _, entry := range entries(w) {
		saved, played := entity{ID: entry.Entity(), Builtin: table{}, User: table{}}, isPlayed(entry)
		tables := map[registry.Kind]table{registry.Builtin: saved.Builtin, registry.User: saved.User, registry.BuiltinResource: f.Resources, registry.Resource: f.OwnResources}
		if played && entry.HasComponent(components.Tracking) {
			components.EditCamera(w, saved.ID, func(c *qcam.Camera) { saved.Camera, _ = c.MarshalBinary() }) // which never fails
		}
		for _, component := range entry.Archetype().ComponentTypes() {
			kind := registry.KindOf(component)
			switch {
			case isUnsaved(component), !kind.IsResource() && !played:
				continue
			case kind == registry.Builtin && (component.Name() == "Spawned" || saved.Camera != nil && isInCamera(component)):
				continue
			}
			if _, err := known.find(kind, component.Name()); err != nil {
				return nil, err
			}
			tree, err := e.encode(valueOf(entry, component))
			if err != nil {
				return nil, inField(component.Name(), err)
			}
			tables[kind][component.Name()] = tree
		}
		if played {
			f.Entities = append(f.Entities, saved)
		}
	}
	return f, nil
}
