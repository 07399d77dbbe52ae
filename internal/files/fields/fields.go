// Package fields finds a struct's tunable fields by reflection. File readers,
// the profile writer and the inspector all see a struct through it, so a field
// has one name everywhere: its Go name in snake case.
//
// Tags: `range:"0,20"` gives a slider's ends, `unit:"m"` the unit, and `tune:"-"`
// hides the field. Embedded structs, and a struct field called Config, are flattened.
package fields

import (
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

// Field is one settable field.
type Field struct {
	Name      string // in Go
	Key       string
	Unit      string
	Low, High float64 // equal if there is no range
	Value     reflect.Value
}

// Of lists the fields of an addressable struct, in the order of declaration.
func Of(value reflect.Value) (list []Field) {
	for i := range value.NumField() {
		declared := value.Type().Field(i)
		switch {
		case !declared.IsExported() || declared.Tag.Get("tune") == "-":
		case declared.Type.Kind() == reflect.Struct && (declared.Anonymous || declared.Name == "Config"):
			list = append(list, Of(value.Field(i))...)
		default:
			field := Field{Name: declared.Name, Key: Key(declared.Name), Unit: declared.Tag.Get("unit"), Value: value.Field(i)}
			field.Low, field.High = parseRange(declared.Tag.Get("range"))
			list = append(list, field)
		}
	}
	return list
}

func parseRange(tag string) (low, high float64) {
	first, second, _ := strings.Cut(tag, ",")
	low, lowErr := strconv.ParseFloat(strings.TrimSpace(first), 64)
	high, highErr := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if lowErr != nil || highErr != nil || !(low < high && high-low < 1e300) {
		return 0, 0
	}
	return low, high
}

// Key turns a Go name into a file's: MinArmLength is min_arm_length, and MaxFOV is max_fov.
func Key(name string) string {
	var key strings.Builder
	letters := []rune(name)
	for i, letter := range letters {
		startsWord := i > 0 && unicode.IsUpper(letter) &&
			(!unicode.IsUpper(letters[i-1]) || i+1 < len(letters) && unicode.IsLower(letters[i+1]))
		if startsWord {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(letter))
	}
	return key.String()
}
