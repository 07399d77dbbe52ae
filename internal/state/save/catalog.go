package save

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/state/registry"
	"github.com/quell-go/quell/qcam"
)

// unsaved is Quell's resources that belong to the window or to one tick, or that the systems rebuild.
var unsaved = []string{
	"Frame", "Time", "Cursor", "Menu", "MenuCursor", "OptionsPage", "Preferences", "Warnings",
	"Collision", "ColliderMirror", "Physics", "Scratch", "CameraLevel", "ShoveTargets", "Profiles", "Shots", "Inspector",
}

func isUnsaved(component donburi.IComponentType) bool {
	return registry.KindOf(component) == registry.BuiltinResource && slices.Contains(unsaved, component.Name())
}

// isPlayed reports whether an entity is part of the game, rather than a resource or the window's own camera.
func isPlayed(entry *donburi.Entry) bool {
	return !slices.ContainsFunc(entry.Archetype().ComponentTypes(), func(c donburi.IComponentType) bool { return !isOfPlay(c) })
}

func isOfPlay(component donburi.IComponentType) bool {
	kind := registry.KindOf(component)
	return !kind.IsResource() && (kind != registry.Builtin || !slices.Contains([]string{"Store", "UICamera", "FreeCamera"}, component.Name()))
}

// isInCamera reports whether one of Quell's components is saved with the whole camera.
func isInCamera(component donburi.IComponentType) bool {
	_, isPart := reflect.TypeFor[qcam.Camera]().FieldByName(component.Name())
	return isPart || component.Name() == "WholeCamera" || component.Name() == "TargetConfig"
}

// entries lists a world's entities in the order of their ids.
func entries(w donburi.World) (list []*donburi.Entry) {
	for _, archetype := range w.Archetypes() {
		for _, entity := range archetype.Entities() {
			list = append(list, w.Entry(entity))
		}
	}
	slices.SortFunc(list, func(a, b *donburi.Entry) int { return cmp.Compare(a.Entity(), b.Entity()) })
	return list
}

// catalog finds the program's component types by kind and name.
type catalog map[catalogKey][]donburi.IComponentType

type catalogKey struct {
	kind registry.Kind
	name string
}

func newCatalog() catalog {
	c := catalog{}
	for _, component := range donburi.AllComponentTypes() {
		if key := (catalogKey{registry.KindOf(component), component.Name()}); !isUnsaved(component) {
			c[key] = append(c[key], component)
		}
	}
	return c
}

func (c catalog) find(kind registry.Kind, name string) (donburi.IComponentType, error) {
	switch found := c[catalogKey{kind, name}]; len(found) {
	case 0:
		return nil, fmt.Errorf("the save has a component %q, which this program lacks", textfile.Excerpt(name))
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("%d components are called %q, so a save cannot tell them apart; give each a name of its own, with SetName", len(found), name)
	}
}

func valueOf(entry *donburi.Entry, component donburi.IComponentType) reflect.Value {
	return reflect.NewAt(component.Typ(), entry.Component(component)).Elem()
}
