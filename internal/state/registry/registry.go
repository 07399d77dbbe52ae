// Package registry remembers how component types were declared, which Donburi does not.
package registry

import (
	"sync"

	"github.com/yohamta/donburi"
)

// Kind is a way to declare a component type.
type Kind int

// The kinds.
const (
	User            Kind = iota // with Donburi's own functions
	Builtin                     // by package components
	Resource                    // with components.NewResource, by a game
	BuiltinResource             // likewise, by Quell
)

var kinds sync.Map // of Kind, by component.ComponentTypeId

// Declare notes a component type's kind, and returns the type.
func Declare[T donburi.IComponentType](kind Kind, component T) T {
	kinds.Store(component.Id(), kind)
	return component
}

// KindOf returns a component type's kind.
func KindOf(component donburi.IComponentType) Kind {
	stored, _ := kinds.Load(component.Id())
	kind, _ := stored.(Kind)
	return kind
}
