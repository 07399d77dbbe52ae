package save

import (
	"cmp"
	"encoding/json"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/internal/state/registry"
	"github.com/quell-go/quell/qcam"
)

// Capture returns a world's entities and resources, as a file that lacks only its scene and profiles.
func Capture(w donburi.World) (*File, error) {
	defer events.AsSaved(w)()
	f := &File{Resources: table{}, OwnResources: table{}}
	c := capturer{newEncoder(f), newCatalog(), map[registry.Kind]table{
		registry.Builtin: {}, registry.User: {}, registry.BuiltinResource: f.Resources, registry.Resource: f.OwnResources,
	}}
	for _, entry := range entries(w) {
		if err := c.capture(w, entry); err != nil {
			return nil, err
		}
	}
	return f, nil
}

type capturer struct {
	*encoder
	known  catalog
	tables map[registry.Kind]table // those of components are for one entity at a time
}

func (c *capturer) capture(w donburi.World, entry *donburi.Entry) (err error) {
	saved, played := entity{ID: entry.Entity()}, isPlayed(entry)
	if played && entry.HasComponent(components.Tracking) {
		components.EditCamera(w, saved.ID, func(c *qcam.Camera) { saved.Camera, _ = c.MarshalBinary() }) // which never fails
		if err := new(qcam.Camera).UnmarshalBinary(saved.Camera); err != nil {
			return err // such as a NaN, for which Load would refuse the file
		}
	}
	clear(c.tables[registry.Builtin])
	clear(c.tables[registry.User])
	for _, component := range entry.Archetype().ComponentTypes() {
		switch kind := registry.KindOf(component); {
		case isUnsaved(component), !kind.IsResource() && !played:
		case kind == registry.Builtin && (component.Name() == "Spawned" || saved.Camera != nil && isInCamera(component)):
		default:
			if err := c.add(entry, kind, component); err != nil {
				return err
			}
		}
	}
	if !played {
		return nil
	}
	var ownErr error
	saved.Builtin, err = c.tables[registry.Builtin].text()
	saved.User, ownErr = c.tables[registry.User].text()
	c.file.Entities = append(c.file.Entities, saved)
	return cmp.Or(err, ownErr)
}

func (c *capturer) add(entry *donburi.Entry, kind registry.Kind, component donburi.IComponentType) error {
	if _, err := c.known.find(kind, component.Name()); err != nil {
		return err
	}
	tree, err := c.encode(valueOf(entry, component))
	if err = cmp.Or(err, c.memory.take(1, component.Typ())); err != nil {
		return inField(component.Name(), err)
	}
	c.tables[kind][component.Name()], err = json.Marshal(tree)
	return err
}
