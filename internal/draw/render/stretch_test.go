package render

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAStretchedPictureIsNeverReadPastItsOuterCentres(t *testing.T) {
	to := image.Pt(960, 540)
	for _, from := range []image.Point{{240, 135}, {384, 216}, {959, 539}} {
		back := stretch(from, to)
		back.Invert()
		left, top := back.Apply(0, 0)
		right, bottom := back.Apply(960, 540)
		if math.Abs(left-0.5)+math.Abs(top-0.5)+math.Abs(right+0.5-float64(from.X))+math.Abs(bottom+0.5-float64(from.Y)) > 1e-9 {
			t.Errorf("%v is read from %g, %g to %g, %g", from, left, top, right, bottom)
		}
	}
	if m := stretch(to, to); m != (ebiten.GeoM{}) {
		t.Errorf("a picture of the right size is moved by %v", m.String())
	}
}
