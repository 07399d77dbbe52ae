// Package decode fills structs from TOML and JSON strictly: an unknown key, a
// wrong type or a list of the wrong length is an error that names its place.
// Keys are those of package fields. What a file omits keeps its value.
package decode

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/textfile"
)

// Source is a file that has been parsed, for naming places in it.
type Source struct {
	Name    string
	lines   map[string]int // by path, such as "box[2].size"
	structs Structs
}

// Errorf returns an error at the line of a path, or of the nearest table round it.
func (s *Source) Errorf(path, format string, args ...any) error {
	line := 0
	for at := path; at != "" && line == 0; at = at[:max(strings.LastIndexAny(at, ".["), 0)] {
		line = s.lines[at]
	}
	return textfile.Errorf(s.Name, line, format, args...)
}

// Line returns the line on which a TOML file sets a path, or 0.
func (s *Source) Line(path string) int { return s.lines[path] }

// Defaulter is a struct that prepares itself before a table is read into it.
type Defaulter interface{ SetDefaults() }

// Open is a struct that keeps the keys that it has no field for, to be read later with [Source.Fill].
type Open interface{ KeepOthers(table map[string]any) }

// Raw is a value kept as parsed, to be read later with [Source.Fill].
type Raw struct{ Tree any }

// Fill reads the parsed value at a path into what target points to.
func (s *Source) Fill(path string, tree, target any) error {
	return s.fill(path, tree, reflect.ValueOf(target).Elem())
}

func (s *Source) fill(path string, tree any, into reflect.Value) error {
	switch target := into.Addr().Interface().(type) {
	case *Raw:
		target.Tree = tree
		return nil
	case *[]fields.Field: // a table whose keys are not those of one struct
		table, ok := tree.(map[string]any)
		if !ok {
			return s.wrong(path, "a table of keys", tree)
		}
		return s.fillFields(path, table, *target)
	case *mgl64.Quat:
		var q [4]float64
		err := s.Fill(path, tree, &q)
		*target = mgl64.Quat{W: q[3], V: mgl64.Vec3{q[0], q[1], q[2]}}
		return err
	}
	switch into.Kind() {
	case reflect.Struct:
		return s.fillStruct(path, tree, into)
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return s.fill(path, tree, into.Elem())
	case reflect.Slice, reflect.Array:
		return s.fillList(path, tree, into)
	default:
		return s.fillScalar(path, tree, into)
	}
}

func (s *Source) fillStruct(path string, tree any, into reflect.Value) error {
	table, ok := tree.(map[string]any)
	if !ok {
		return s.wrong(path, "a table of keys", tree)
	}
	if defaulter, ok := into.Addr().Interface().(Defaulter); ok {
		defaulter.SetDefaults()
	}
	if s.structs == nil {
		s.structs = Structs{}
	}
	if open, ok := into.Addr().Interface().(Open); ok {
		var others map[string]any
		table, others = split(table, fields.Of(into))
		open.KeepOthers(others)
	}
	return s.structs.Edit(into, func(known []fields.Field) error { return s.fillFields(path, table, known) })
}

// split parts a table into the keys of some fields, and the others.
func split(table map[string]any, known []fields.Field) (own, others map[string]any) {
	own, others = map[string]any{}, maps.Clone(table)
	for _, field := range known {
		if value, ok := table[field.Key]; ok {
			own[field.Key] = value
			delete(others, field.Key)
		}
	}
	return own, others
}

func (s *Source) fillFields(path string, table map[string]any, known []fields.Field) error {
	keys := slices.Sorted(maps.Keys(table))
	slices.SortStableFunc(keys, func(a, b string) int { return s.lines[Join(path, a)] - s.lines[Join(path, b)] })
	for _, key := range keys {
		i := slices.IndexFunc(known, func(f fields.Field) bool { return f.Key == key })
		if i < 0 {
			return s.unknown(path, key, known)
		}
		if err := s.fill(Join(path, key), table[key], known[i].Value); err != nil {
			return err
		}
	}
	return nil
}

func (s *Source) unknown(path, key string, known []fields.Field) error {
	var names, nested []string
	for _, field := range known {
		names = append(names, field.Key)
		if field.Value.Kind() == reflect.Struct &&
			slices.ContainsFunc(fields.Of(field.Value), func(f fields.Field) bool { return f.Key == key }) {
			nested = append(nested, "["+field.Key+"]")
		}
	}
	err := textfile.Unknown("key", key, names)
	if len(nested) > 0 {
		err = fmt.Errorf("unknown key %q; it belongs under %s", key, strings.Join(nested, " or "))
	}
	if path != "" {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return s.Errorf(Join(path, key), "%w", err)
}

func (s *Source) fillList(path string, tree any, into reflect.Value) error {
	list, ok := tree.([]any)
	switch {
	case into.Kind() == reflect.Array && (!ok || len(list) != into.Len()):
		return s.wrong(path, fmt.Sprintf("a list of %d numbers", into.Len()), tree)
	case !ok && into.Type().Elem().Kind() != reflect.Array && tree != nil:
		list = []any{tree} // one item, written without its brackets
	case !ok:
		return s.wrong(path, "a list", tree)
	}
	if into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), len(list), len(list)))
	}
	for i, item := range list {
		at := Index(path, i)
		if !ok {
			at = path
		}
		if err := s.fill(at, item, into.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

// Join returns the path of a key in a table.
func Join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// Index returns the path of an item in a list.
func Index(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i) }
