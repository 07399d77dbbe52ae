package qcam

import (
	"cmp"
	_ "embed" // for the first layouts
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// A layout names every field in some saved bytes, with its kind, so that a release can pass over
// a field that it lacks and can tell a missing field from a zero. Each line is a struct, as
// name:kind pairs, and the last is the whole. A kind is b, f, i, u or s for a bool, a float, an
// int, a uint or a string, or the number of an earlier line; each [ before it makes an array.

// The first release's bytes carry no layout. Never edit these.
var (
	//go:embed binary_camera.layout
	firstCameraLayout string
	//go:embed binary_rig.layout
	firstRigLayout string
)

const maxLayout = 1 << 16 // bytes

// shape is how one value is laid out.
type shape struct {
	kind   byte // one of "bfius", or '[' or '{'
	item   *shape
	fields map[string]*shape
}

// savedName is a field's save tag. An exported field, which cannot be renamed, needs none.
func savedName(field reflect.StructField) string { return cmp.Or(field.Tag.Get("save"), field.Name) }

func fieldSavedAs(t reflect.Type, name string) (reflect.StructField, bool) {
	for i := range t.NumField() {
		if name != "-" && savedName(t.Field(i)) == name {
			return t.Field(i), true
		}
	}
	return reflect.StructField{}, false
}

// letterOf returns a type's shape.kind, or 0 for a list, a function or the like, which lasts for one tick.
func letterOf(t reflect.Type) byte {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Struct:
		return '{'
	case t.Kind() == reflect.Array && letterOf(t.Elem()) != 0:
		return '['
	case t.Kind() == reflect.String:
		return 's'
	case t.Kind() == reflect.Bool:
		return 'b'
	case zero.CanFloat():
		return 'f'
	case zero.CanInt():
		return 'i'
	case zero.CanUint():
		return 'u'
	}
	return 0
}

func isSaved(field reflect.StructField) bool {
	return savedName(field) != "-" && field.Name != "_" && letterOf(field.Type) != 0
}

func layoutOf(t reflect.Type) string {
	var lines []string
	var kindOf func(t reflect.Type) string
	kindOf = func(t reflect.Type) string {
		if letter := letterOf(t); letter == '[' {
			return "[" + kindOf(t.Elem())
		} else if letter != '{' {
			return string(letter)
		}
		var pairs []string
		for i := range t.NumField() {
			if field := t.Field(i); isSaved(field) {
				pairs = append(pairs, savedName(field)+":"+kindOf(field.Type))
			}
		}
		line := strings.Join(pairs, " ") + "\n"
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
		return strconv.Itoa(slices.Index(lines, line))
	}
	kindOf(t)
	return strings.Join(lines, "")
}

// parseLayout returns the shape of the whole, or nil if the text is no layout.
func parseLayout(text string) (whole *shape) {
	if len(text) > maxLayout {
		return nil
	}
	var structs []*shape
	for line := range strings.Lines(text) {
		whole = &shape{kind: '{', fields: map[string]*shape{}}
		for pair := range strings.FieldsSeq(line) {
			name, kind, _ := strings.Cut(pair, ":")
			if whole.fields[name] = parseKind(kind, structs); whole.fields[name] == nil {
				return nil
			}
		}
		structs = append(structs, whole)
	}
	return whole
}

func parseKind(kind string, structs []*shape) *shape {
	if rest, isArray := strings.CutPrefix(kind, "["); isArray {
		if item := parseKind(rest, structs); item != nil {
			return &shape{kind: '[', item: item}
		}
	} else if len(kind) == 1 && strings.Contains("bfius", kind) {
		return &shape{kind: kind[0]}
	} else if line, err := strconv.Atoi(kind); err == nil && uint(line) < uint(len(structs)) {
		return structs[line]
	}
	return nil
}

// matches reports whether a type has just the shape's fields, at every depth.
func (s *shape) matches(t reflect.Type) bool {
	if s == nil || s.kind != letterOf(t) {
		return false
	}
	if s.kind == '[' {
		return s.item.matches(t.Elem())
	}
	count := 0
	for i := 0; s.kind == '{' && i < t.NumField(); i++ {
		if field := t.Field(i); isSaved(field) {
			if count++; !s.fields[savedName(field)].matches(field.Type) {
				return false
			}
		}
	}
	return count == len(s.fields)
}
