package render

import (
	"image"
	"iter"
)

// How the shadow map follows the camera, in texels.
const (
	leastScroll = 16
	usualScroll = 48  // the most in one frame
	mostLag     = 400 // beyond which it catches up at once
)

func scrollFor(lag int) int {
	switch size := max(lag, -lag); {
	case size < leastScroll:
		return 0
	case size > mostLag:
		return lag
	}
	return min(max(lag, -usualScroll), usualScroll)
}

// scroll moves the window, and returns the columns and the rows that are new to it.
func (s *shadowMap) scroll(by image.Point) [2]image.Rectangle {
	s.window = s.window.Add(by)
	newTo := func(low, high, step int) (int, int) {
		if step > 0 {
			return high - step, high
		}
		return low, low - step
	}
	columns, rows := s.window, s.window
	columns.Min.X, columns.Max.X = newTo(columns.Min.X, columns.Max.X, by.X)
	rows.Min.Y, rows.Max.Y = newTo(rows.Min.Y, rows.Max.Y, by.Y)
	return [2]image.Rectangle{columns, rows}
}

// wrapped returns where a texel lies in the buffer.
func wrapped(texel image.Point) image.Point {
	return image.Pt(texel.X&(shadowSize-1), texel.Y&(shadowSize-1))
}

// unwrapped yields the parts of an area that do not cross the buffer's edges, each with how far it is from its place in the buffer.
func unwrapped(area image.Rectangle) iter.Seq2[image.Rectangle, image.Point] {
	return func(yield func(image.Rectangle, image.Point) bool) {
		first := area.Min.Sub(wrapped(area.Min))
		for shift := first; shift.Y < area.Max.Y; shift.Y += shadowSize {
			for shift.X = first.X; shift.X < area.Max.X; shift.X += shadowSize {
				if !yield(wholeMap.Add(shift).Intersect(area), shift) {
					return
				}
			}
		}
	}
}
