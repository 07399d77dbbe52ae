package save

import (
	"go/token"
	"image/color"
	"reflect"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/internal/state/registry"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// Names lists what Quell itself writes into saves and camera bytes, for the test that holds each release to its names.
type Names struct {
	Values   []string // each value's place and kind, such as "camera.Arm.Length float64"
	Untagged []string // fields that Go code is free to rename, and that have no save tag
}

// QuellsNames returns the names of all that the program's packages have declared.
func QuellsNames() (n Names) {
	n.add("camera", reflect.TypeFor[qcam.Camera](), true)
	n.add("rig", reflect.TypeFor[qcam.Rig](), true)
	for _, component := range donburi.AllComponentTypes() {
		switch kind := registry.KindOf(component); {
		case kind == registry.BuiltinResource && !isUnsaved(component):
			n.add("resource."+component.Name(), component.Typ(), false)
		case kind == registry.Builtin && isOfPlay(component) && !isInCamera(component):
			n.add("component."+component.Name(), component.Typ(), false)
		}
	}
	return n
}

// add lists the values in a type. A camera's bytes hold no lists, functions or pointers.
func (n *Names) add(place string, t reflect.Type, inBytes bool) {
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		n.add(place+"[]", t.Elem(), inBytes)
	case inBytes && kind > reflect.Array && kind != reflect.String && kind != reflect.Struct:
	case t == reflect.TypeFor[collide.Shape]():
		n.add(place, reflect.TypeFor[savedShape](), false)
	case t == reflect.TypeFor[*art.Model](), t == reflect.TypeFor[[]color.RGBA](), !inBytes && reflect.PointerTo(t).Implements(reflect.TypeFor[selfSaving]()):
		n.Values = append(n.Values, place+" blob")
	case kind == reflect.Map:
		n.add(place+"[key]", t.Key(), false)
		n.add(place+"[]", t.Elem(), false)
	case kind == reflect.Slice || kind == reflect.Pointer:
		n.add(place+"[]", t.Elem(), false)
	case kind == reflect.Struct && t.NumField() > 0:
		n.addFields(place, t, inBytes)
	default:
		n.Values = append(n.Values, place+" "+kind.String())
	}
}

func (n *Names) addFields(place string, t reflect.Type, inBytes bool) {
	list, err := fieldsOf(t)
	if err != nil {
		n.Untagged = append(n.Untagged, err.Error())
	}
	isPublic := token.IsExported(t.Name()) && !strings.Contains(t.PkgPath(), "/internal/")
	for _, f := range list {
		before := len(n.Values)
		n.add(place+"."+f.savedAs, f.Type, inBytes)
		if len(n.Values) > before && f.Tag.Get("save") == "" && (!isPublic || !f.IsExported()) {
			n.Untagged = append(n.Untagged, t.PkgPath()+" "+t.Name()+"."+f.Name)
		}
	}
}
