// Package model reads meshes from OBJ and glTF files, as triangles in metres with Y up.
package model

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// The limits, far above what real levels need.
const (
	MaxTriangles  = 20_000_000 // after instancing
	MaxFileBytes  = 2 << 30
	MaxCoordinate = 1e8 // in the file's units, and in metres
	maxParts      = 50_000
)

// Model is a file's triangles, grouped by how the camera treats them.
type Model struct {
	Parts []Part
	Notes []string // what was passed over, for the user
	Files []string // the model's own, and the others that were read

	Missing []string // files that it names and does without
}

// Part is every unmarked triangle, or one marked object, which fades as one.
type Part struct {
	Mark      Mark
	Triangles []collide.Triangle
	Colors    []color.RGBA // one a triangle; alpha 0 where the file gives none
}

// part returns where triangles with a mark go: a new part, unless they have none.
func (m *Model) part(mark Mark) (index int, err error) {
	if len(m.Parts) == 0 {
		m.Parts = []Part{{}}
	}
	if mark == Unmarked {
		return 0, nil
	}
	if len(m.Parts) > maxParts {
		return 0, fmt.Errorf("more than %d objects are marked for the camera", maxParts)
	}
	m.Parts = append(m.Parts, Part{Mark: mark})
	return len(m.Parts) - 1, nil
}

func (p *Part) add(triangle collide.Triangle, shade color.RGBA) {
	p.Triangles, p.Colors = append(p.Triangles, triangle), append(p.Colors, shade)
}

// Count returns the number of triangles.
func (m *Model) Count() (count int) {
	for _, part := range m.Parts {
		count += len(part.Triangles)
	}
	return count
}

// Bounds returns the corners of the box round every triangle.
func (m *Model) Bounds() (low, high mgl64.Vec3) {
	low, high = mgl64.Vec3{math.Inf(1), math.Inf(1), math.Inf(1)}, mgl64.Vec3{math.Inf(-1), math.Inf(-1), math.Inf(-1)}
	for _, part := range m.Parts {
		for i := range part.Triangles {
			for _, corner := range &part.Triangles[i] {
				for k, x := range corner {
					low[k], high[k] = min(low[k], x), max(high[k], x)
				}
			}
		}
	}
	return low, high
}

func inRange(point mgl64.Vec3) bool {
	return math.Abs(point[0]) <= MaxCoordinate && math.Abs(point[1]) <= MaxCoordinate && math.Abs(point[2]) <= MaxCoordinate
}

// fromLinear turns a material's linear colour into sRGB.
func fromLinear(r, g, b float64) color.RGBA {
	channel := func(x float64) uint8 {
		if !(x > 0.0031308) {
			return uint8(max(0, math.Round(255*12.92*x)))
		}
		return uint8(math.Round(255 * (1.055*math.Pow(min(x, 1), 1/2.4) - 0.055)))
	}
	return color.RGBA{channel(r), channel(g), channel(b), 255}
}
