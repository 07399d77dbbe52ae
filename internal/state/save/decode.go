package save

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/color"
	"reflect"
	"strconv"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/state/registry"
	"github.com/quell-go/quell/qcam/collide"
)

// decoder is the reverse of [encoder].
type decoder struct {
	file    *File
	renamed map[donburi.Entity]donburi.Entity // from the saved world's to the new one's
	meshes  map[int]*collide.Mesh
	colors  map[int][]color.RGBA
	models  map[string]*art.Model // of the scene, by path and by file name
	memory  memory

	kind  registry.Kind // of the component being read
	place []string      // its name, and the fields that lead to the value
}

func newDecoder(f *File, w donburi.World) *decoder {
	return &decoder{file: f, renamed: map[donburi.Entity]donburi.Entity{}, meshes: map[int]*collide.Mesh{}, colors: map[int][]color.RGBA{}, models: modelsIn(w)}
}

func misfit(tree any, v reflect.Value) error {
	return fmt.Errorf("%s is not a %s", textfile.Excerpt(fmt.Sprint(tree)), v.Type())
}

func (d *decoder) decode(tree any, v reflect.Value) (err error) {
	if tree, err = parsed(tree); err != nil {
		return err
	}
	if tree == nil && v.Kind() != reflect.Struct { // a struct keeps its unsaved fields
		v.SetZero()
		return nil
	}
	if tree == nil {
		return d.decodeKind(map[string]any{}, v)
	}
	switch value := v.Addr().Interface().(type) {
	case *donburi.Entity:
		err = d.decodeKind(tree, v)
		*value = d.renamed[*value] // one that was gone is Null
		return err
	case *input.Action:
		err = d.decodeKind(tree, v)
		*value = d.file.action(*value)
		return err
	case *input.Preferences:
		err = d.decodeKind(tree, v)
		d.file.renumberBindings(value)
		return err
	case **art.Model:
		*value, err = d.model(fmt.Sprint(tree))
		return err
	case *collide.Shape:
		*value, err = d.shape(tree)
		return err
	case *[]color.RGBA:
		*value, err = d.colorList(tree)
		return err
	case *[]byte:
		*value, err = bytesOf(tree)
		return err
	case selfSaving:
		if !embedsSelfSaving(v.Type()) {
			data, err := bytesOf(tree)
			return cmp.Or(err, value.UnmarshalBinary(data))
		}
	}
	return d.decodeKind(tree, v)
}

func bytesOf(tree any) ([]byte, error) {
	tree, _ = parsed(tree) // it is nil after an error
	text, ok := tree.(string)
	if !ok {
		return nil, misfit(tree, reflect.ValueOf([]byte{}))
	}
	return base64.StdEncoding.DecodeString(text)
}

func (d *decoder) decodeKind(tree any, v reflect.Value) error {
	switch tree := tree.(type) {
	case map[string]any:
		if v.Kind() == reflect.Struct {
			return d.structure(tree, v)
		}
		if data, err := bytesOf(tree["bytes"]); err == nil && v.Kind() == reflect.String {
			v.SetString(string(data))
			return nil
		}
	case []any:
		return d.list(tree, v)
	case bool:
		if v.Kind() == reflect.Bool {
			v.SetBool(tree)
			return nil
		}
	case string:
		if v.Kind() == reflect.String {
			v.SetString(tree)
			return nil
		}
		return setNumber(tree, v) // NaN or an infinity
	case json.Number:
		return setNumber(tree.String(), v)
	}
	return misfit(tree, v)
}

func setNumber(text string, v reflect.Value) error {
	if number, err := strconv.ParseFloat(text, 64); err == nil && v.CanFloat() {
		v.SetFloat(number)
	} else if number, err := strconv.ParseInt(text, 10, 64); err == nil && v.CanInt() && !v.OverflowInt(number) {
		v.SetInt(number)
	} else if number, err := strconv.ParseUint(text, 10, 64); err == nil && v.CanUint() && !v.OverflowUint(number) {
		v.SetUint(number)
	} else {
		return misfit(text, v)
	}
	return nil
}

func (d *decoder) list(items []any, v reflect.Value) (err error) {
	kind := v.Kind()
	if kind == reflect.Map || kind == reflect.Pointer || kind == reflect.Slice {
		if err := d.memory.take(len(items), v.Type().Elem()); err != nil {
			return err
		}
	}
	switch {
	case kind == reflect.Map:
		return d.pairs(items, v)
	case kind == reflect.Pointer && len(items) == 1:
		v.Set(reflect.New(v.Type().Elem()))
		return d.decode(items[0], v.Elem())
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	case kind != reflect.Array || len(items) > v.Len():
		return misfit(fmt.Sprintf("a list of %d", len(items)), v)
	}
	items = append(items, make([]any, v.Len()-len(items))...) // an array may have grown since
	for i := 0; i < len(items) && err == nil; i++ {
		err = d.decode(items[i], v.Index(i))
	}
	return err
}

func (d *decoder) pairs(items []any, v reflect.Value) error {
	v.Set(reflect.MakeMapWithSize(v.Type(), len(items)))
	for _, item := range items {
		item, _ = parsed(item) // it is nil after an error
		pair, _ := item.([]any)
		if len(pair) != 2 {
			return misfit(fmt.Sprintf("a list of %d", len(items)), v)
		}
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		if err := cmp.Or(d.decode(pair[0], key), d.decode(pair[1], value)); err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}
