package save

import (
	"reflect"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

func (r *restorer) camera(entity donburi.Entity, data []byte) error {
	if data == nil {
		return nil
	}
	var saved qcam.Camera
	if err := saved.UnmarshalBinary(data); err != nil {
		return err
	}
	r.renameOwners(reflect.ValueOf(&saved).Elem())
	saved.Preferences = qcam.DefaultPreferences() // the player's own come with the next tick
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
