package decode

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"

	"github.com/quell-go/quell/internal/files/textfile"
)

func (s *Source) fillScalar(path string, tree any, into reflect.Value) error {
	number, isNumber := asNumber(tree)
	switch text, isText := tree.(string); {
	case into.Kind() == reflect.Bool:
		flag, ok := tree.(bool)
		if !ok {
			return s.wrong(path, "true or false", tree)
		}
		into.SetBool(flag)
	case into.Kind() == reflect.String:
		if !isText {
			return s.wrong(path, "text in quotes", tree)
		}
		into.SetString(text)
	case into.CanFloat():
		if !isNumber || math.IsNaN(number) || math.IsInf(number, 0) {
			return s.wrong(path, "a finite number", tree)
		}
		into.SetFloat(number)
	case into.CanUint():
		whole, ok := asWhole(tree)
		if !ok || whole < 0 || into.OverflowUint(uint64(whole)) {
			return s.wrong(path, fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-into.Type().Bits())), tree)
		}
		into.SetUint(uint64(whole))
	case !into.CanInt():
		return s.Errorf(path, "%s cannot be read into a Go %s", path, into.Type())
	default:
		whole, ok := asWhole(tree)
		if !ok || into.OverflowInt(whole) {
			return s.wrong(path, "a whole number", tree)
		}
		into.SetInt(whole)
	}
	return nil
}

func asNumber(tree any) (float64, bool) {
	switch number := tree.(type) {
	case float64:
		return number, true
	case int64:
		return float64(number), true
	case json.Number:
		value, err := number.Float64()
		return value, err == nil
	}
	return 0, false
}

func asWhole(tree any) (int64, bool) {
	switch number := tree.(type) {
	case int64:
		return number, true
	case json.Number:
		if whole, err := number.Int64(); err == nil {
			return whole, true
		}
	}
	number, ok := asNumber(tree)
	return int64(number), ok && number == math.Trunc(number) && math.Abs(number) < 1<<53
}

func (s *Source) wrong(path, wanted string, tree any) error {
	got := textfile.Excerpt(fmt.Sprint(tree))
	switch tree.(type) {
	case string:
		got = fmt.Sprintf("the text %q", got)
	case map[string]any:
		got = "a table"
	case nil:
		got = "null"
	}
	name := path
	if name == "" {
		name = "the file"
	}
	return s.Errorf(path, "%s must be %s, not %s", name, wanted, got)
}
