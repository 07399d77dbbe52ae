package optionspage

import "image"

// Sizes, in device-independent pixels.
const (
	HeadingHeight = 56 // of the title and the note, above the rows
	Padding       = 10 // inside a row
	ValueWidth    = 48 // of the words at a row's right end

	edge, gap            = 8, 3
	widest, narrowest    = 400, 270
	tallest, comfortable = 46, 32
)

// Layout places the rows in a window: down its left side, which leaves the
// player in sight, or in two columns if it is low.
type Layout struct {
	corner, step image.Point
	rows         int // in a column
}

// LayOut returns the layout for a window.
func LayOut(width, height int) Layout {
	room, columns := image.Pt(width-2*edge, height-2*edge-HeadingHeight), 1
	if room.Y < (BackRow+1)*comfortable && room.X >= 2*narrowest {
		columns = 2
	}
	rows := (BackRow + columns) / columns
	step := image.Pt(max(min(widest, (room.X+gap)/columns), gap), max(min(tallest, room.Y/rows), gap))
	left := edge + max(min((room.X-columns*step.X)/2, width/32), 0)
	return Layout{image.Pt(left, edge+HeadingHeight+(room.Y-rows*step.Y)/2), step, rows}
}

// Row returns where a row is drawn and clicked.
func (l Layout) Row(index int) image.Rectangle {
	corner := l.corner.Add(image.Pt(index/l.rows*l.step.X, index%l.rows*l.step.Y))
	return image.Rectangle{corner, corner.Add(l.step).Sub(image.Pt(gap, gap))}
}

// Track returns the part of a row that its slider runs along.
func (l Layout) Track(index int) image.Rectangle {
	const labelWidth = 132
	row := l.Row(index)
	row.Min.X, row.Max.X = row.Min.X+min(Padding+labelWidth, row.Dx()/2), row.Max.X-Padding-ValueWidth
	row.Max.X = max(row.Max.X, row.Min.X+1)
	return row
}

// Heading returns the place of the title and the note.
func (l Layout) Heading() image.Rectangle {
	return image.Rect(l.corner.X, l.corner.Y-HeadingHeight, l.Row(BackRow).Max.X, l.corner.Y-gap)
}
