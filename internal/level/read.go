package level

import (
	"math"
	"reflect"

	"github.com/quell-go/quell/internal/decode"
	"github.com/quell-go/quell/internal/fields"
	"github.com/quell-go/quell/internal/model"
)

// MaxFileBytes limits a level file; its meshes have limits of their own.
const MaxFileBytes = 16 << 20

// Parse reads a level and multiplies it into metres. The source names places
// for the faults that are found when it is built.
func Parse(name string, data []byte, scale float64) (*Level, *decode.Source, error) {
	var level Level
	source, err := decode.TOML(name, data, &level)
	if err != nil {
		return nil, nil, err
	}
	return &level, source, rescale(source, "", reflect.ValueOf(&level).Elem(), false, scale)
}

// rescale multiplies every number that is tagged as a length, and checks its range.
func rescale(source *decode.Source, path string, value reflect.Value, isLength bool, scale float64) (err error) {
	switch value.Kind() {
	case reflect.Float64:
		if isLength {
			value.SetFloat(value.Float() * scale)
		}
		if !(math.Abs(value.Float()) <= model.MaxCoordinate) {
			return source.Errorf(path, "%s must be within ±%g, not %g", path, model.MaxCoordinate, value.Float())
		}
	case reflect.Pointer:
		if !value.IsNil() {
			return rescale(source, path, value.Elem(), isLength, scale)
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && err == nil; i++ {
			err = rescale(source, decode.Index(path, i), value.Index(i), isLength, scale)
		}
	case reflect.Struct:
		for _, field := range fields.Of(value) {
			if err = rescale(source, decode.Join(path, field.Key), field.Value, field.Unit == "m", scale); err != nil {
				break
			}
		}
	default:
	}
	return err
}
