// Package tuning keeps a game's camera profiles, and gives them to camera entities.
package tuning

import (
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/qcam"
)

// declared is the camera parts that the program has added.
var declared struct {
	sync.Mutex
	sections   []fields.Field
	components []donburi.IComponentType
}

// Declare gives every profile that is read from now on a section for a user's part.
func Declare[C qcam.Config, S any](component *donburi.ComponentType[components.Part[C, S]], defaults C) {
	key := fields.Key(component.Name())
	if !Defaults().HasRoomFor(key) {
		panic(fmt.Sprintf("a camera part cannot be called %q: the name is empty or taken", component.Name()))
	}
	declared.Lock()
	defer declared.Unlock()
	declared.sections = append(declared.sections, fields.Field{Key: key, Value: reflect.ValueOf(components.Part[C, S]{Config: defaults})})
	declared.components = append(declared.components, component)
}

func ownParts() ([]fields.Field, []donburi.IComponentType) {
	declared.Lock()
	defer declared.Unlock()
	return slices.Clip(declared.sections), slices.Clip(declared.components)
}

// OwnParts lists the components of the camera parts that the program has added.
func OwnParts() []donburi.IComponentType {
	_, parts := ownParts()
	return parts
}

func ownSections() []fields.Field {
	sections, _ := ownParts()
	return sections
}

// Defaults returns the profile of an empty file, with the program's own parts.
func Defaults() *profile.Profile { return profile.Defaults(ownSections()...) }

// Read loads a profile from files, or from disk if that is nil, with the program's own parts.
func Read(files fs.FS, path string) (*profile.Profile, error) {
	return profile.ReadIn(files, path, ownSections()...)
}

// Apply gives a camera entity a profile's settings. One that is already showing
// something blends to them, and keeps the way that it is looking.
func Apply(w donburi.World, entity donburi.Entity, p *profile.Profile) {
	components.Ensure(w, entity, components.Tracking)
	components.EditCamera(w, entity, func(c *qcam.Camera) { Retune(w, entity, c, p) })
}

// Refresh is [Apply] for every camera that has the profile now, after its file has changed.
// A zone that lent it to one goes on lending it.
func Refresh(w donburi.World, p *profile.Profile) {
	components.Each(w, components.Tracking, func(entity donburi.Entity, t *components.TrackingData) {
		if t.Profile == p.Name {
			components.EditCamera(w, entity, func(c *qcam.Camera) {
				zones := c.Zones.State
				Retune(w, entity, c, p)
				c.Zones.State = zones
			})
		}
	})
}

// Retune is [Apply] from inside components.EditCamera.
func Retune(w donburi.World, entity donburi.Entity, c *qcam.Camera, p *profile.Profile) {
	c.Retune(&p.Camera)
	c.Profile = p.Name
	ApplyOutsideCamera(w, entity, p)
}

// ApplyOutsideCamera sets what a qcam.Camera does not hold: the shared settings, and the program's own parts.
func ApplyOutsideCamera(w donburi.World, entity donburi.Entity, p *profile.Profile) {
	components.CameraSettings.Of(w).ZoomSpeed = p.ZoomSpeed
	sections, parts := ownParts()
	for i, component := range parts {
		entry := w.Entry(entity)
		entry.AddComponent(component)
		p.CopyPart(sections[i].Key, reflect.NewAt(component.Typ(), entry.Component(component)).Elem())
	}
}
