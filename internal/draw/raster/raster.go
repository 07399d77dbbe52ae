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
	top, bottom := max(min(p[1], q[1], r[1]), float64(area.Min.Y)), min(max(p[1], q[1], r[1]), float64(area.Max.Y))
	if top >= bottom || max(p[0], q[0], r[0]) < float64(area.Min.X) || min(p[0], q[0], r[0]) > float64(area.Max.X) {
		return
	}
	normal := q.Sub(p).Cross(r.Sub(p))
	if !(math.Abs(normal[2]) >= 1e-12 && math.Abs(normal[2]) < math.MaxFloat64) {
		return
	}
	perX, perY := -normal[0]/normal[2], -normal[1]/normal[2]
	origin := p[2] - perX*p[0] - perY*p[1] + min(slopeBias*(math.Abs(perX)+math.Abs(perY)), maxBias)
	for y := int(math.Ceil(top - 0.5)); float64(y)+0.5 < bottom; y++ {
		centre := float64(y) + 0.5
		left, right := widen(&p, &q, centre, math.Inf(1), math.Inf(-1))
		left, right = widen(&q, &r, centre, left, right)
		left, right = widen(&r, &p, centre, left, right)
		left, right = max(left, float64(area.Min.X)), min(right, float64(area.Max.X))
		if left >= right {
			continue
		}
		first := int(math.Ceil(left - 0.5))
		depth := origin + perX*(float64(first)+0.5) + perY*centre
		row := b.Depth[y*b.Width+first : y*b.Width+int(math.Ceil(right-0.5))]
		for x := range row {
			if float32(depth) < row[x] && (mask == nil || mask.covers(&p, &q, &r, normal[2], first+x, y)) {
				row[x] = float32(depth)
			}
			depth += perX
		}
	}
}

func (m Mask) covers(p, q, r *mgl64.Vec3, doubleArea float64, x, y int) bool {
	dx, dy := float64(x)+0.5-p[0], float64(y)+0.5-p[1]
	return m(x, y, (dx*(r[1]-p[1])-dy*(r[0]-p[0]))/doubleArea, (dy*(q[0]-p[0])-dx*(q[1]-p[1]))/doubleArea)
}

// widen extends a span to where an edge crosses the row y. It works from the
// edge's upper end, so that two triangles agree on an edge that they share.
func widen(a, b *mgl64.Vec3, y, left, right float64) (float64, float64) {
	if a[1] > b[1] {
		a, b = b, a
	}
	if y < a[1] || y >= b[1] {
		return left, right
	}
	x := a[0] + (b[0]-a[0])*(y-a[1])/(b[1]-a[1])
	return min(left, x), max(right, x)
}
