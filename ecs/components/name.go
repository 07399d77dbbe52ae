package components

import "github.com/yohamta/donburi"

// Name is what a level calls an entity. Several may share one.
var Name = declare[string]("Name")

// Named returns some entity that has a name, or donburi.Null.
func Named(w donburi.World, name string) (found donburi.Entity) {
	Each(w, Name, func(entity donburi.Entity, own *string) {
		if *own == name && found == donburi.Null {
			found = entity
		}
	})
	return found
}
