package components

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// binding copies one component into a camera and back.
type binding interface {
	component() donburi.IComponentType
	find(entry *donburi.Entry) any  // a pointer to the entry's component, which it must have
	load(c *qcam.Camera, value any) // value is what find gave, or nil if the entity lacks the component
	store(c *qcam.Camera, entry *donburi.Entry, value any, becameCamera bool)
}

// copied is a binding that does nothing for an entity without its component.
type copied[T any] struct {
	of      *donburi.ComponentType[T]
	in, out func(*qcam.Camera, *T)
}

func (b *copied[T]) component() donburi.IComponentType { return b.of }
func (b *copied[T]) find(entry *donburi.Entry) any     { return b.of.Get(entry) }

func (b *copied[T]) load(c *qcam.Camera, value any) {
	if held, ok := value.(*T); ok {
		b.in(c, held)
	}
}

func (b *copied[T]) store(c *qcam.Camera, _ *donburi.Entry, value any, _ bool) {
	if held, ok := value.(*T); ok {
		b.out(c, held)
	}
}

// optional is the binding of a part. An entity without its component has the
// part off, and gains the component when an edit changes the part.
type optional[T comparable] struct {
	copied[T]
	absent  T
	changed func(*qcam.Camera) bool // from absent
}

func (b *optional[T]) load(c *qcam.Camera, value any) {
	if held, ok := value.(*T); ok {
		b.in(c, held)
	} else {
		b.in(c, &b.absent)
	}
}

func (b *optional[T]) store(c *qcam.Camera, entry *donburi.Entry, value any, becameCamera bool) {
	if held, ok := value.(*T); ok {
		b.out(c, held)
	} else if becameCamera || b.changed(c) {
		b.out(c, Ensure(entry.World, entry.Entity(), b.of))
	}
}

// noCamera is what an entity with none of the components holds.
var noCamera = func() *qcam.Camera {
	c := qcam.NewCamera()
	c.Orbit, c.Arm = qcam.OrbitPart{}, qcam.ArmConfig{}
	return &c
}()

func bind[T comparable](component *donburi.ComponentType[T], piece func(*qcam.Camera) *T) binding {
	in := func(c *qcam.Camera, value *T) { *piece(c) = *value }
	out := func(c *qcam.Camera, value *T) { *value = *piece(c) }
	return &optional[T]{copied[T]{component, in, out}, *piece(noCamera), func(c *qcam.Camera) bool { return *piece(c) != *piece(noCamera) }}
}

// bindAs is bind for a part whose state has one type here and another in qcam.
func bindAs[C, S, Q comparable](component *donburi.ComponentType[Part[C, S]], piece func(*qcam.Camera) *qcam.Part[C, Q], plain func(S) Q, own func(Q) S) binding {
	b := &optional[Part[C, S]]{changed: func(c *qcam.Camera) bool { return *piece(c) != *piece(noCamera) }}
	b.of = component
	b.in = func(c *qcam.Camera, p *Part[C, S]) {
		*piece(c) = qcam.Part[C, Q]{Enabled: p.Enabled, Config: p.Config, State: plain(p.State)}
	}
	b.out = func(c *qcam.Camera, p *Part[C, S]) {
		*p = Part[C, S]{piece(c).Enabled, piece(c).Config, own(piece(c).State)}
	}
	b.out(noCamera, &b.absent)
	return b
}
