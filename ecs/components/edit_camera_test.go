package components_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/qcam"
)

func agileEntity(w donburi.World) donburi.Entity {
	camera := components.Spawn(w)
	components.EditCamera(w, camera, func(c *qcam.Camera) { *c = qcam.NewAgileCamera() })
	return camera
}

func TestEveryPartHasAComponentThatIsReadAndWritten(t *testing.T) {
	w := donburi.NewWorld()
	camera, blank := agileEntity(w), qcam.NewCamera()
	held := w.Entry(camera).Archetype().ComponentTypes()
	for _, part := range fields.Of(reflect.ValueOf(&blank).Elem()) {
		if part.Value.Kind() != reflect.Struct {
			continue
		}
		i := slices.IndexFunc(held, func(c donburi.IComponentType) bool {
			return c.Name() == part.Name || c == components.TargetConfig && part.Name == "Target"
		})
		if i < 0 {
			t.Fatalf("%s has no component", part.Name)
		}
		inComponent := lastNumber(reflect.NewAt(held[i].Typ(), w.Entry(camera).Component(held[i])).Elem())
		if !inComponent.IsValid() {
			continue
		}
		inComponent.SetFloat(17)
		components.EditCamera(w, camera, func(c *qcam.Camera) {
			inCamera := lastNumber(reflect.ValueOf(c).Elem().FieldByName(part.Name))
			inCamera.SetFloat(inCamera.Float() + 1)
			if inComponent.Float() != 17 {
				t.Errorf("%s shares its memory with the camera", part.Name)
			}
		})
		if inComponent.Float() != 18 {
			t.Errorf("%s came back as %v, not 18", part.Name, inComponent)
		}
	}
}

func lastNumber(part reflect.Value) (last reflect.Value) {
	for _, field := range fields.Of(part) {
		if field.Value.CanFloat() {
			last = field.Value
		}
	}
	return last
}

func TestRemovingAPartsComponentSwitchesItOff(t *testing.T) {
	w := donburi.NewWorld()
	camera := agileEntity(w)
	w.Entry(camera).RemoveComponent(components.Detour)
	components.EditCamera(w, camera, func(c *qcam.Camera) {
		if c.Detour.Enabled {
			t.Error("the detour is still on")
		}
	})
	if components.Get(w, camera, components.Detour) != nil {
		t.Error("the component came back by itself")
	}
	components.EditCamera(w, camera, func(c *qcam.Camera) { c.Detour.Enabled = true })
	if detour := components.Get(w, camera, components.Detour); detour == nil || detour.Config != qcam.DefaultDetourConfig() {
		t.Errorf("switched on again, it is %+v", detour)
	}
}

func TestAnEditInsideAnEditLosesNothing(t *testing.T) {
	w := donburi.NewWorld()
	camera := agileEntity(w)
	components.Get(w, camera, components.Detour).Config.MaxRise = 30
	components.EditCamera(w, camera, func(c *qcam.Camera) {
		c.Arm.Length = c.Detour.Config.MaxRise / 10
		components.EditCamera(w, camera, func(c *qcam.Camera) { c.Arm.Length++ })
	})
	if length := components.Get(w, camera, components.Arm).Length; length != 4 {
		t.Errorf("the arm is %v m long, not 4", length)
	}
}
