//go:build !release

package inspect

import (
	"math"
	"reflect"
)

// IsFlag reports whether the row is true or false.
func (r *Row) IsFlag() bool { return r.Value.Kind() == reflect.Bool }

// HasSlider reports whether the row has a range.
func (r *Row) HasSlider() bool { return !r.Heading && r.Low < r.High }

// Number returns the value; a flag is 0 or 1.
func (r *Row) Number() float64 {
	switch {
	case !r.IsFlag():
		return r.Value.Convert(reflect.TypeFor[float64]()).Float()
	case r.Value.Bool():
		return 1
	}
	return 0
}

// step is what one key press changes: a round number near a hundredth of the range.
func (r *Row) step() float64 {
	step := 0.1
	if r.HasSlider() {
		step = math.Pow(10, math.Floor(math.Log10((r.High-r.Low)/50)))
	}
	if !r.Value.CanFloat() {
		return max(step, 1)
	}
	return step
}

// differs reports whether the value is another than number. One that is no number differs from nothing.
func (r *Row) differs(number float64) bool { return math.Abs(r.Number()-number) > 0 }

func (r *Row) set(number float64) {
	if r.IsFlag() {
		r.Value.SetBool(number > 0)
		return
	}
	r.Value.Set(reflect.ValueOf(number).Convert(r.Value.Type()))
}

// rounded returns the nearest whole step within the range.
func (r *Row) rounded(number float64) float64 {
	if r.IsFlag() {
		return number
	}
	if step := r.step(); math.IsNaN(number) || math.IsInf(number, 0) {
		number = 0
	} else if step < 1 {
		number = math.Round(number/step) / math.Round(1/step) // dividing gives 0.3 rather than 0.30000000000000004
	} else {
		number = math.Round(number/step) * step
	}
	if r.HasSlider() {
		number = max(r.Low, min(number, r.High))
	}
	if r.Value.CanUint() {
		number = max(number, 0)
	}
	return number
}
