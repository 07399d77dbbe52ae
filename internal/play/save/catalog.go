package save

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/registry"
	"github.com/quell-go/quell/qcam"
)

// unsaved is Quell's resources that belong to the window or to one tick, or that the systems rebuild.
var unsaved = []string{
	"Frame", "Time", "Cursor", "Menu", "MenuCursor", "Warnings", "GatheredEvents", "Impulses",
	"Collision", "ColliderMirror", "Physics", "Scratch", "CameraLevel", "ShoveTargets", "Profiles", "Shots", "Inspector",
}

func isUnsaved(resource donburi.IComponentType) bool {
	path := resource.Typ().PkgPath()
	return slices.Contains(unsaved, resource.Name()) && strings.HasPrefix(path, "github.com/quell-go/quell/") && !strings.HasSuffix(path, "_test")
}

// isPlayed reports whether an entity is part of the game, rather than a resource or the window's own camera.
func isPlayed(entry *donburi.Entry) bool {
	return !slices.ContainsFunc(entry.Archetype().ComponentTypes(), func(c donburi.IComponentType) bool {
		kind := registry.KindOf(c)
		return kind == registry.Resource || kind == registry.Builtin && slices.Contains([]string{"Store", "UICamera", "FreeCamera"}, c.Name())
	})
}

// isInCamera reports whether one of Quell's components is saved with the whole camera.
func isInCamera(component donburi.IComponentType) bool {
	_, isPart := reflect.TypeFor[qcam.Camera]().FieldByName(component.Name())
	return isPart || component.Name() == "WholeCamera"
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
		if key := (catalogKey{registry.KindOf(component), component.Name()}); key.kind != registry.Resource || !isUnsaved(component) {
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

// savedFields visits a struct's fields, private ones too, except those tagged save:"-".
func savedFields(v reflect.Value, visit func(name string, field reflect.Value) error) error {
	for i := range v.NumField() {
		declared := v.Type().Field(i)
		if declared.Tag.Get("save") == "-" || declared.Name == "_" {
			continue
		}
		if err := visit(declared.Name, reflect.NewAt(declared.Type, v.Field(i).Addr().UnsafePointer()).Elem()); err != nil {
			return inField(declared.Name, err)
		}
	}
	return nil
}

// inField names the place of a fault, up to a length that can be read.
func inField(name string, err error) error {
	const longest = 300 // bytes
	if len(err.Error()) > longest {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
