// Package raster is a depth-only software rasteriser. It bakes the sun's shadow
// map, and is the reference against which the GPU's occlusion is tested.
package raster

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Buffer keeps the least depth drawn at each pixel.
type Buffer struct {
	Width int
	Depth []float32
}

// New returns a cleared buffer.
func New(width, height int) *Buffer {
	b := &Buffer{width, make([]float32, width*height)}
	b.Clear(image.Rect(0, 0, width, height))
	return b
}

// Clear sets an area to infinite depth.
func (b *Buffer) Clear(area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.Depth[y*b.Width+area.Min.X : y*b.Width+area.Max.X]
		for x := range row {
			row[x] = math.MaxFloat32
		}
	}
}

// Triangle draws corners of (x, y, depth), in either winding, into the pixels of
// area whose centres they cover. It is pushed back by slopeBias times the depth
// that it changes by in one pixel, up to maxBias.
func (b *Buffer) Triangle(p, q, r mgl64.Vec3, area image.Rectangle, slopeBias, maxBias float64) {
	b.Masked(p, q, r, area, slopeBias, maxBias, nil)
}

// Mask reports whether a triangle covers a pixel. second and third are the shares of those corners there.
type Mask func(x, y int, second, third float64) bool

// Masked is [Buffer.Triangle] with holes. mask may be nil.
func (b *Buffer) Masked(p, q, r mgl64.Vec3, area image.Rectangle, slopeBias, maxBias float64, mask Mask) {
	upper, middle, lower := &p, &q, &r
	if upper[1] > middle[1] {
		upper, middle = middle, upper
	}
	if middle[1] > lower[1] {
		middle, lower = lower, middle
	}
	if upper[1] > middle[1] {
		upper, middle = middle, upper
	}
	top, bottom := firstCentre(upper[1], area.Min.Y, area.Max.Y), firstCentre(lower[1], area.Min.Y, area.Max.Y)
	if top >= bottom || firstCentre(min(p[0], q[0], r[0]), area.Min.X, area.Max.X) >= firstCentre(max(p[0], q[0], r[0]), area.Min.X, area.Max.X) {
		return
	}
	ux, uy, uz, vx, vy, vz := q[0]-p[0], q[1]-p[1], q[2]-p[2], r[0]-p[0], r[1]-p[1], r[2]-p[2]
	doubleArea := ux*vy - uy*vx
	if !(math.Abs(doubleArea) >= 1e-12 && math.Abs(doubleArea) < math.MaxFloat64) {
		return
	}
	perX, perY := (uz*vy-uy*vz)/doubleArea, (ux*vz-uz*vx)/doubleArea
	origin := p[2] - perX*p[0] - perY*p[1] + min(slopeBias*(math.Abs(perX)+math.Abs(perY)), maxBias)
	long, short, bend := edgeOf(upper, lower), edgeOf(upper, middle), firstCentre(middle[1], top, bottom)
	for y := top; y < bottom; y++ {
		if y == bend {
			short = edgeOf(middle, lower)
		}
		centre := float64(y) + 0.5
		first, end := firstCentre(long.at(centre), area.Min.X, area.Max.X), firstCentre(short.at(centre), area.Min.X, area.Max.X)
		first, end = min(first, end), max(first, end)
		depth := origin + perX*(float64(first)+0.5) + perY*centre
		row := b.Depth[y*b.Width+first : y*b.Width+end]
		for x := range row {
			if float32(depth) < row[x] && (mask == nil || mask.covers(&p, &q, &r, doubleArea, first+x, y)) {
				row[x] = float32(depth)
			}
			depth += perX
		}
	}
}

// firstCentre returns the first pixel, from low up to high, whose centre is not before a place.
func firstCentre(place float64, low, high int) int {
	switch {
	case !(place > float64(low)):
		return low
	case place > float64(high):
		return high
	}
	return int(math.Ceil(place - 0.5))
}

func (m Mask) covers(p, q, r *mgl64.Vec3, doubleArea float64, x, y int) bool {
	dx, dy := float64(x)+0.5-p[0], float64(y)+0.5-p[1]
	return m(x, y, (dx*(r[1]-p[1])-dy*(r[0]-p[0]))/doubleArea, (dy*(q[0]-p[0])-dx*(q[1]-p[1]))/doubleArea)
}

// edge starts at its upper end, so that two triangles agree on one that they share.
type edge struct{ x, y, perRow float64 }

func edgeOf(upper, lower *mgl64.Vec3) edge {
	return edge{upper[0], upper[1], (lower[0] - upper[0]) / (lower[1] - upper[1])}
}

func (e edge) at(y float64) float64 { return e.x + e.perRow*(y-e.y) }
