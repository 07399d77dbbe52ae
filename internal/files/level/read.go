package level

import (
	"math"
	"reflect"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/model"
)

// MaxFileBytes limits a level file; its meshes have limits of their own.
const MaxFileBytes = 16 << 20

// The most that a level may hold.
const (
	MaxShots      = 1000 // with the sequences
	MaxRailPoints = 50_000
)

// Parse reads a level and multiplies it into metres. The source names places
// for the faults that are found when it is built.
func Parse(name string, data []byte, scale float64) (*Level, *decode.Source, error) {
	var level Level
	source, err := decode.TOML(name, data, &level)
	if err != nil {
		return nil, nil, err
	}
	s := scaler{source: source, structs: decode.Structs{}, scale: scale}
	return &level, source, s.rescale("", reflect.ValueOf(&level).Elem(), false)
}

type scaler struct {
	source  *decode.Source
	structs decode.Structs
	scale   float64
}

// rescale multiplies every number that is tagged as a length, and checks its range.
func (s *scaler) rescale(path string, value reflect.Value, isLength bool) (err error) {
	switch value.Kind() {
	case reflect.Float64:
		if isLength {
			value.SetFloat(value.Float() * s.scale)
		}
		if !(math.Abs(value.Float()) <= model.MaxCoordinate) {
			return s.source.Errorf(path, "%s must be within ±%g, not %g", path, model.MaxCoordinate, value.Float())
		}
	case reflect.Pointer:
		if !value.IsNil() {
			return s.rescale(path, value.Elem(), isLength)
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && err == nil; i++ {
			err = s.rescale(decode.Index(path, i), value.Index(i), isLength)
		}
	case reflect.Struct:
		return s.structs.Edit(value, func(all []fields.Field) (err error) {
			for _, field := range all {
				if err == nil && !field.Value.IsZero() {
					err = s.rescale(decode.Join(path, field.Key), field.Value, field.Unit == "m")
				}
			}
			return err
		})
	default:
	}
	return err
}
