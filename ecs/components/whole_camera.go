package components

import (
	"unsafe"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/component"

	"github.com/quell-go/quell/internal/registry"
	"github.com/quell-go/quell/qcam"
)

// wholeCamera is where an entity keeps its qcam.Camera.
type wholeCamera struct {
	camera qcam.Camera `save:"camera"`
}

var whole = registry.Declare(registry.Builtin, donburi.NewComponentType[wholeCamera](wholeCamera{qcam.NewCamera()}).SetName("WholeCamera"))

// EditCamera hands edit a camera entity as one [qcam.Camera]: its parts, its
// [Tracking] and its view. That reaches the parts that have no component of their
// own. Inside edit, change the camera only through that pointer, and do not keep it.
// If the entity is gone, edit is not called.
func EditCamera(w donburi.World, entity donburi.Entity, edit func(*qcam.Camera)) {
	stored := Ensure(w, entity, whole)
	if stored == nil {
		return
	}
	c, entry := &stored.camera, w.Entry(entity)
	var sources [len(bindings)]unsafe.Pointer
	for _, held := range entry.Archetype().ComponentTypes() {
		if id := int(held.Id()); id < len(bindingByID) && bindingByID[id] > 0 {
			sources[bindingByID[id]-1] = entry.Component(held)
		}
	}
	for i, b := range &bindings {
		b.load(c, sources[i])
	}
	edit(c)
	for i, b := range &bindings {
		if sources[i] != nil {
			b.store(c, sources[i])
		} else if w.Valid(entity) {
			b.add(c, entry)
		}
	}
}

// binding ties a component to a piece of a camera. A nil source is a component that the entity lacks.
type binding interface {
	Id() component.ComponentTypeId
	load(c *qcam.Camera, source unsafe.Pointer)
	store(c *qcam.Camera, source unsafe.Pointer)
	add(c *qcam.Camera, entry *donburi.Entry)
}

// bindings lists the components that are pieces of a camera. A new part needs none.
var bindings = [...]binding{
	trackingBinding{Tracking},
	viewBinding{Camera},
	bind(Manager),
	bind(Orbit),
	bind(Arm),
	bind(SpringArm),
	bind(Avoidance),
	bind(Damping),
	bind(Recentring),
	bind(Shoulder),
	bind(Aim),
	bind(LockOn),
	bind(Framing),
	bind(Zones),
	bind(Shake),
	bind(LookAhead),
	bind(Guard),
	bind(CrossingFade),
	bind(PlayerFade),
}

// bindingByID holds one more than the index of each component's binding, or 0.
var bindingByID = func() (table []int) {
	for i, b := range bindings {
		for int(b.Id()) >= len(table) {
			table = append(table, 0)
		}
		table[b.Id()] = i + 1
	}
	return table
}()
