package components

import (
	"reflect"
	"unsafe"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// fieldBinding is a component that is one field of the camera. When EditCamera
// adds it, the two share their memory. One that a user added is copied in and out.
type fieldBinding[T comparable] struct {
	*donburi.ComponentType[T]
	offset uintptr // of the field, in bytes
}

// bind ties a component to the camera's field of the same name. Their types differ only in name.
func bind[T comparable](component *donburi.ComponentType[T]) binding {
	field, _ := reflect.TypeFor[qcam.Camera]().FieldByName(component.Name())
	if !sameLayout(field.Type, component.Typ()) {
		panic("the component " + component.Name() + " must have the fields of its namesake in qcam.Camera")
	}
	return &fieldBinding[T]{component, field.Offset}
}

func sameLayout(a, b reflect.Type) bool {
	if a == b || a.Kind() != reflect.Struct || b.Kind() != reflect.Struct || a.NumField() != b.NumField() {
		return a == b
	}
	for i := range a.NumField() {
		if a.Field(i).Name != b.Field(i).Name || !sameLayout(a.Field(i).Type, b.Field(i).Type) {
			return false
		}
	}
	return true
}

func (b *fieldBinding[T]) field(c *qcam.Camera) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(c), b.offset))
}

func (b *fieldBinding[T]) load(c *qcam.Camera, source unsafe.Pointer) {
	if field := b.field(c); source == nil {
		var off T
		*field = off
	} else if field != (*T)(source) {
		*field = *(*T)(source)
	}
}

func (b *fieldBinding[T]) store(c *qcam.Camera, source unsafe.Pointer) {
	if field := b.field(c); field != (*T)(source) {
		*(*T)(source) = *field
	}
}

// add gives the entity a part that the edit has set. The manager starts empty, so it comes with the orbit.
func (b *fieldBinding[T]) add(c *qcam.Camera, entry *donburi.Entry) {
	var unset T
	if *b.field(c) != unset || b.Id() == Manager.Id() && !entry.HasComponent(Orbit) && c.Orbit != (qcam.OrbitPart{}) {
		entry.AddComponent(b.ComponentType, unsafe.Pointer(b.field(c)))
	}
}

type trackingBinding struct {
	*donburi.ComponentType[TrackingData]
}

func (trackingBinding) load(c *qcam.Camera, source unsafe.Pointer) {
	if t, x := (*TrackingData)(source), &c.Context; t != nil {
		c.Profile, x.Heading, x.Report = t.Profile, t.Heading, qcam.ArmReport(t.Report)
		x.Ready, x.Started, x.Cut = t.Ready, t.Started, t.Cut
		x.Feet, x.Scenery = t.Feet, t.Scenery
		x.Centred, x.Desired, x.Shot = t.Centred, t.Desired, t.Shot
	}
}

func (trackingBinding) store(c *qcam.Camera, source unsafe.Pointer) {
	t, x := (*TrackingData)(source), &c.Context
	t.Profile, t.Heading, t.Report = c.Profile, x.Heading, ArmReport(x.Report)
	t.Ready, t.Started, t.Cut = x.Ready, x.Started, x.Cut
	t.Feet, t.ChestHeight, t.Scenery = x.Feet, x.AnchorHeight, x.Scenery
	t.Centred, t.Desired, t.Shot = x.Centred, x.Desired, x.Shot
}

func (trackingBinding) add(*qcam.Camera, *donburi.Entry) {}

type viewBinding struct {
	*donburi.ComponentType[CameraData]
}

func (viewBinding) load(c *qcam.Camera, source unsafe.Pointer) {
	if source != nil {
		c.Context.View = (*CameraData)(source).View
	}
}

func (viewBinding) store(c *qcam.Camera, source unsafe.Pointer) {
	(*CameraData)(source).View = c.Context.View
}

func (viewBinding) add(*qcam.Camera, *donburi.Entry) {}
