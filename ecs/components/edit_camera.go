package components

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/state/registry"
	"github.com/quell-go/quell/qcam"
)

// wholeCamera is where a camera's components are gathered. Between edits only
// what has no component counts: the sequence under way, the fades and the lock.
type wholeCamera struct {
	camera qcam.Camera `save:"camera"`

	editing bool                    `save:"-"`
	set     *donburi.IComponentType `save:"-"` // names the set of components for which held was found
	held    [len(bindings)]bool     `save:"-"`
}

var whole = registry.Declare(registry.Builtin, donburi.NewComponentType[wholeCamera](wholeCamera{camera: qcam.NewCamera()}).SetName("WholeCamera"))

// EditCamera hands edit a camera entity as one [qcam.Camera], for calls such as
// Play and Retune. It copies the entity's components in, and back out afterwards;
// a part that the edit sets is added. So inside edit, change the camera only through
// that pointer, and do not keep it. If the entity is gone, edit is not called.
func EditCamera(w donburi.World, entity donburi.Entity, edit func(*qcam.Camera)) {
	gathered := Ensure(w, entity, whole)
	if gathered == nil {
		return
	}
	c := &gathered.camera
	if gathered.editing {
		edit(c)
		return
	}
	entry, settings := w.Entry(entity), CameraSettings.Of(w)
	values, set := gathered.find(entry), gathered.set
	for i, b := range &bindings {
		b.load(c, values[i])
	}
	zoomSpeed, hadOrbit := settings.ZoomSpeed, c.Orbit != qcam.OrbitPart{}
	c.ZoomSpeed, gathered.editing = zoomSpeed, true
	defer func() { gathered.editing = false }()

	edit(c)

	if c.ZoomSpeed != zoomSpeed {
		settings.ZoomSpeed = c.ZoomSpeed
	}
	if !w.Valid(entity) {
		return
	}
	becameCamera := !hadOrbit && c.Orbit != qcam.OrbitPart{}
	if set != setOf(entry) { // the edit added or removed a component
		values = gathered.find(entry)
	}
	for i, b := range &bindings {
		b.store(c, entry, values[i], becameCamera)
	}
}

// setOf returns a value that stands for an entry's set of components.
func setOf(entry *donburi.Entry) *donburi.IComponentType {
	return &entry.Archetype().ComponentTypes()[0]
}

// find returns each binding's component, or nil. Asking Donburi which an entity has is slow, so that answer is kept.
func (g *wholeCamera) find(entry *donburi.Entry) (values [len(bindings)]any) {
	known := g.set == setOf(entry)
	g.set = setOf(entry)
	for i, b := range &bindings {
		if !known {
			g.held[i] = entry.HasComponent(b.component())
		}
		if g.held[i] {
			values[i] = b.find(entry)
		}
	}
	return values
}
