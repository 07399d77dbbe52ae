package save

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sync"
)

// field is a struct's field that is saved.
type field struct {
	reflect.StructField
	savedAs string // its save tag, or else its Go name
}

var fieldLists sync.Map // of []field, by reflect.Type

// fieldsOf lists a struct's fields, private ones too, except those tagged save:"-".
func fieldsOf(t reflect.Type) ([]field, error) {
	if known, ok := fieldLists.Load(t); ok {
		return known.([]field), nil
	}
	var list []field
	for i := range t.NumField() {
		next := field{t.Field(i), cmp.Or(t.Field(i).Tag.Get("save"), t.Field(i).Name)}
		if next.savedAs == "-" || next.Name == "_" {
			continue
		}
		if twin := indexOf(list, next.savedAs); twin >= 0 {
			return nil, fmt.Errorf("the fields %s and %s are both saved as %q; give one another save tag", list[twin].Name, next.Name, next.savedAs)
		}
		list = append(list, next)
	}
	fieldLists.Store(t, list)
	return list, nil
}

func indexOf(list []field, savedAs string) int {
	return slices.IndexFunc(list, func(f field) bool { return f.savedAs == savedAs })
}

// in returns the field of a struct through its address, since reflect does not set private fields.
func (f field) in(v reflect.Value) reflect.Value {
	return reflect.NewAt(f.Type, v.Field(f.Index[0]).Addr().UnsafePointer()).Elem()
}

// savedFields visits a struct's saved fields, by their saved names.
func savedFields(v reflect.Value, visit func(name string, field reflect.Value) error) error {
	list, err := fieldsOf(v.Type())
	for _, f := range list {
		if err := visit(f.savedAs, f.in(v)); err != nil {
			return inField(f.Name, err)
		}
	}
	return err
}

// inField names the place of a fault, up to a length that can be read.
func inField(name string, err error) error {
	const longest = 300 // bytes
	if len(err.Error()) > longest {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}
