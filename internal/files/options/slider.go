package options

import (
	"fmt"
	"math"
)

// Slider is the useful part of a setting's range, and how its value is shown.
type Slider struct {
	Low, High, Step float64
	Degrees         bool   // or else it is shown as a percentage
	AtZero          string // shown in place of 0, if that has a meaning of its own
}

// Share returns how far along the slider a value lies, from 0 to 1.
func (s Slider) Share(value float64) float64 { return min(max((value-s.Low)/(s.High-s.Low), 0), 1) }

// At returns the step that is nearest to a share of the slider's length.
func (s Slider) At(share float64) float64 {
	return min(max(s.rounded(s.Low+share*(s.High-s.Low)), s.Low), s.High)
}

// Stepped returns a value moved one step up (1) or down (−1). One that a file put past an end only comes back.
func (s Slider) Stepped(value float64, way int) float64 {
	return min(max(s.rounded(value+float64(way)*s.Step), min(s.Low, value)), max(s.High, value))
}

// rounded divides last, which gives the same number as its decimal digits do.
func (s Slider) rounded(value float64) float64 {
	steps := math.Round(1 / s.Step)
	return math.Round(value*steps) / steps
}

// Words returns a value as the player reads it.
func (s Slider) Words(value float64) string {
	switch {
	case value == 0 && s.AtZero != "":
		return s.AtZero
	case s.Degrees:
		return fmt.Sprintf("%+.0f°", value)
	}
	return fmt.Sprintf("%.0f%%", 100*value)
}
