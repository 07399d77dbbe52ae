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
	for i, held := range gathered.heldBy(entry) {
		bindings[i].load(c, entry, held)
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
	for i, held := range gathered.heldBy(entry) {
		bindings[i].store(c, entry, held, becameCamera)
	}
}

// heldBy says which of the bindings' components an entity has. Asking Donburi is slow, so the answer is kept.
func (g *wholeCamera) heldBy(entry *donburi.Entry) *[len(bindings)]bool {
	if set := &entry.Archetype().ComponentTypes()[0]; set != g.set {
		g.set = set
		for i, b := range &bindings {
			g.held[i] = entry.HasComponent(b.component())
		}
	}
	return &g.held
}
