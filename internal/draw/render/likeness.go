package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/draw/detail"
	"github.com/quell-go/quell/internal/files/model"
)

// likeness is a model, or a coarser copy of it that takes the same poses.
type likeness struct {
	*model.Model
	closed []int   // by draw: its first so many indices are of closed surfaces, whose backs are hidden
	error  float64 // in the model's units
}

// likenesses go from the model itself to its coarsest copy.
type likenesses []likeness

// within returns the coarsest whose error is no more than a limit.
func (all likenesses) within(limit float64) *likeness {
	i := 0
	for i+1 < len(all) && all[i+1].error <= limit {
		i++
	}
	return &all[i]
}

func likenessesOf(m *model.Model) likenesses {
	const mostFaces = 500_000 // copies of more would take too long to make
	// The errors that are aimed at, as shares of the model's size.
	shares := []float64{0, 1.0 / 1024, 1.0 / 640, 1.0 / 400, 1.0 / 250, 1.0 / 160, 1.0 / 100, 1.0 / 50}
	if count := m.Count(); count <= denseFaces || count > mostFaces {
		return likenesses{{Model: m, closed: make([]int, len(m.Draws))}}
	}
	all := make(likenesses, len(shares))
	for k := range all {
		own := *m
		own.Draws = slices.Clone(m.Draws)
		all[k] = likeness{Model: &own, closed: make([]int, len(m.Draws))}
	}
	rest := model.NewPose(m)
	rest.Set()
	for i, draw := range m.Draws {
		scale := spanOf(rest.Draws[i].Positions) / spanOf(draw.Positions)
		if !(scale > 0 && scale < math.MaxFloat32) { // a clip may yet make it any size
			continue
		}
		limits := make([]float64, len(shares))
		for k, share := range shares {
			limits[k] = share * rest.High.Sub(rest.Low).Len() / scale
		}
		skin := detail.Skin{Indices: draw.Indices, Positions: draw.Positions, Normals: draw.Normals, Values: func(vertex uint32) detail.Values {
			values := paintOf(draw.Primitive, vertex)
			if draw.Skin != nil {
				bendOf(draw.Primitive, vertex, (*[3]float32)(values[2:]))
			}
			return values
		}}
		for k, made := range skin.Copies(limits) {
			all[k].Draws[i].Primitive, all[k].error = draw.Subset(made.Indices), max(all[k].error, made.Error*scale)
			if !holed(draw.Material) {
				all[k].closed[i] = made.Closed
			}
		}
	}
	return all
}

// bendOf sums a vertex's joints into three numbers, so that a straight limb keeps the vertices that bend it.
func bendOf(p *model.Primitive, vertex uint32, bend *[3]float32) {
	for i, joint := range p.Joints[vertex] {
		for k, step := range [3]float64{2.4, 1.3, 3.7} { // radians, so that each joint is far from its neighbours
			bend[k] += p.Weights[vertex][i] * float32(math.Sin(step*float64(joint)))
		}
	}
}

// spanOf is the farthest that any point is from the first.
func spanOf(points []mgl64.Vec3) (span float64) {
	for _, at := range points {
		span = max(span, at.Sub(points[0]).Len())
	}
	return span
}
