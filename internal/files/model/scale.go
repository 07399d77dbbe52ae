package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// Detail is a sample of a level's triangles. Most lie where the play is, since a backdrop has few.
type Detail []collide.Triangle

// DetailSamples is about how many triangles make a Detail.
const DetailSamples = 4000

// Detail samples the model's triangles.
func (m *Model) Detail() (detail Detail) {
	step := m.Count()/DetailSamples + 1
	for _, part := range m.Parts {
		for i := 0; i < len(part.Triangles); i += step {
			detail = append(detail, part.Triangles[i])
		}
	}
	return detail
}

// Bounds returns the box that holds most of the detail's corners.
func (d Detail) Bounds() (low, high mgl64.Vec3) {
	const leftOut = 20 // one corner in this many, at each side
	for k := 0; k < 3 && len(d) > 0; k++ {
		var values []float64
		for _, t := range d {
			values = append(values, t[0][k], t[1][k], t[2][k])
		}
		slices.Sort(values)
		low[k], high[k] = values[len(values)/leftOut], values[len(values)-1-len(values)/leftOut]
	}
	return low, high
}

// grain returns the usual size of the triangles nearest to a point.
func (d Detail) grain(near mgl64.Vec3) float64 {
	const oneIn, atLeast = 5, 50 // triangles that count as near
	sorted := slices.SortedFunc(slices.Values(d), func(a, b collide.Triangle) int { return cmp.Compare(a[0].Sub(near).LenSqr(), b[0].Sub(near).LenSqr()) })
	var sizes []float64
	for _, t := range sorted[:min(len(d), max(len(d)/oneIn, atLeast))] {
		sizes = append(sizes, math.Sqrt(t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Len()))
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/2]
}

// ScaleHint returns a guess, if the detail near the start seems not to be in metres. It has been multiplied by scale.
func (d Detail) ScaleHint(start mgl64.Vec3, scale float64) (hint string, ok bool) {
	const ( // metres
		tiny, large, huge    = 2, 250, 5000 // across the detail
		coarse, coarseIfHuge = 3, 1         // across a triangle
		smallest, largest    = 5, 500       // across the detail, in a unit that is worth offering
	)
	if len(d) == 0 {
		return "", false
	}
	low, high := d.Bounds()
	across, grain := slices.Max([]float64{high[0] - low[0], high[1] - low[1], high[2] - low[2]}), d.grain(start)
	var guesses []string
	switch {
	case across < tiny:
		guesses = []string{fmt.Sprintf("-scale %.6g or %.6g", scale*10, scale*100)}
	case across > large && grain > coarse || across > huge && grain > coarseIfHuge:
		for _, unit := range []struct {
			name   string
			metres float64
		}{{"the eighths of old map editors", 0.125}, {"inches", 0.0254}, {"centimetres", 0.01}, {"millimetres", 0.001}} {
			if size := across * unit.metres; size >= smallest && (size <= largest || unit.metres == 0.001) {
				guesses = append(guesses, fmt.Sprintf("-scale %.6g for %s", scale*unit.metres, unit.name))
			}
		}
	default:
		return "", false
	}
	return fmt.Sprintf("a guess: it may not be in metres, since most of its detail spans %.4g m, in pieces of about %.2g m. If the player looks the wrong size, try %s",
		across, grain, strings.Join(guesses, ", or ")), true
}
