package save

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"math"
	"reflect"
	"slices"
	"unicode/utf8"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam/collide"
)

// maxDepth limits how deep values nest, which also ends a loop of pointers.
const maxDepth = 200

// selfSaving is a type that has bytes of its own, as time.Time and rand.PCG do.
type selfSaving interface {
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

// encoder turns values into trees for JSON. A zero value is nil, and a struct leaves those out.
type encoder struct {
	file   *File
	meshes map[*collide.Mesh]int
	colors map[colorsKey]int
	depth  int
	memory memory
}

type colorsKey struct {
	first *color.RGBA
	count int
}

func newEncoder(f *File) *encoder {
	return &encoder{file: f, meshes: map[*collide.Mesh]int{}, colors: map[colorsKey]int{}}
}

func (e *encoder) encode(v reflect.Value) (any, error) {
	if v.IsZero() {
		return nil, nil
	}
	e.depth++
	defer func() { e.depth-- }()
	if e.depth > maxDepth {
		return nil, errors.New(`it nests too deep, or points at itself; tag the field save:"-"`)
	}
	switch value := v.Addr().Interface().(type) {
	case **art.Model:
		return (*model.Handle)(*value).Model().Name, nil
	case *collide.Shape:
		return e.shape(*value)
	case *[]color.RGBA:
		return e.colorList(*value), nil
	case *[]byte:
		return *value, nil
	case selfSaving:
		if !embedsSelfSaving(v.Type()) {
			return value.MarshalBinary()
		}
	}
	return e.encodeKind(v)
}

// embedsSelfSaving reports whether a struct's methods may be those of one field, which would lose the others.
func embedsSelfSaving(t reflect.Type) bool {
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		field := t.Field(i)
		if saver := reflect.TypeFor[selfSaving](); field.Anonymous && (field.Type.Implements(saver) || reflect.PointerTo(field.Type).Implements(saver)) {
			return true
		}
	}
	return false
}

func (e *encoder) encodeKind(v reflect.Value) (any, error) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		return true, nil
	case kind == reflect.String && utf8.ValidString(v.String()):
		return v.String(), nil
	case kind == reflect.String:
		return map[string]any{"bytes": []byte(v.String())}, nil
	case v.CanInt():
		return v.Int(), nil
	case v.CanUint():
		return v.Uint(), nil
	case v.CanFloat() && (math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0)):
		return fmt.Sprint(v.Float()), nil
	case v.CanFloat():
		return v.Float(), nil
	case kind == reflect.Struct:
		fields := map[string]any{}
		return fields, savedFields(v, func(name string, field reflect.Value) (err error) {
			if fields[name], err = e.encode(field); fields[name] == nil {
				delete(fields, name)
			}
			return err
		})
	case kind == reflect.Array:
		return e.list(v.Len(), v.Index)
	case kind == reflect.Slice || kind == reflect.Pointer || kind == reflect.Map:
		return e.encodeReferred(v)
	}
	return nil, fmt.Errorf(`a %s cannot be saved; tag the field save:"-"`, v.Type())
}

// encodeReferred is for what a load has to allocate.
func (e *encoder) encodeReferred(v reflect.Value) (any, error) {
	count := 1
	if v.Kind() != reflect.Pointer {
		count = v.Len()
	}
	switch err := e.memory.take(count, v.Type().Elem()); {
	case err != nil:
		return nil, err
	case v.Kind() == reflect.Pointer:
		return e.list(1, func(int) reflect.Value { return v.Elem() })
	case v.Kind() == reflect.Map:
		return e.pairs(v)
	}
	return e.list(count, v.Index)
}

func (e *encoder) list(count int, item func(int) reflect.Value) (items []any, err error) {
	const long = 1000 // structs, from which each is kept as text, which is smaller
	items = make([]any, count)
	for i := 0; i < count && err == nil; i++ {
		items[i], err = e.encode(item(i))
		if fields, isStruct := items[i].(map[string]any); isStruct && err == nil && count > long {
			var text raw
			text, err = json.Marshal(fields)
			items[i] = text
		}
	}
	return items, err
}

// pairs writes a map as a list of [key, value], sorted so that equal worlds give equal files.
func (e *encoder) pairs(v reflect.Value) ([][]any, error) {
	pairs := make([][]any, 0, v.Len())
	for key, value := range v.Seq2() {
		pair, err := e.list(2, func(i int) reflect.Value { return addressable([]reflect.Value{key, value}[i]) })
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair)
	}
	slices.SortFunc(pairs, func(a, b []any) int { return cmp.Compare(fmt.Sprint(a[0]), fmt.Sprint(b[0])) })
	return pairs, nil
}

func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}
