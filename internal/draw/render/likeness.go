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

// errorShares are the errors that the copies aim at, as shares of the model's size.
var errorShares = [...]float64{0, 1.0 / 1024, 1.0 / 640, 1.0 / 400, 1.0 / 250, 1.0 / 160, 1.0 / 100, 1.0 / 50}

func likenessesOf(m *model.Model) likenesses {
	const mostFaces = 500_000 // copies of more would take too long to make
	if count := m.Count(); count <= denseFaces || count > mostFaces {
		return likenesses{{Model: m, closed: make([]int, len(m.Draws))}}
	}
	all := make(likenesses, len(errorShares))
	for k := range all {
		own := *m
		own.Draws = slices.Clone(m.Draws)
		all[k] = likeness{Model: &own, closed: make([]int, len(m.Draws))}
	}
	rest := model.NewPose(m)
	rest.Set()
	for first, end := 0, 0; first < len(m.Draws); first = end {
		for end < len(m.Draws) && m.Draws[end].Node == m.Draws[first].Node && m.Draws[end].Instance == m.Draws[first].Instance {
			end++
		}
		all.coarsen(first, end, spanOf(rest.Draws[first].Positions)/spanOf(m.Draws[first].Positions), rest.High.Sub(rest.Low).Len())
	}
	return all
}

// coarsen replaces the draws of one mesh, which are taken together so that no crack opens between its materials.
// scale is from the mesh's units to the model's, in which size is.
func (all likenesses) coarsen(first, end int, scale, size float64) {
	if !(scale > 0 && scale < math.MaxFloat32) { // a clip may yet make it any size
		return
	}
	draws, limits := slices.Clone(all[0].Draws[first:end]), errorShares
	if slices.ContainsFunc(draws, func(d model.Draw) bool { return d.Targets != nil }) { // a morph may need any vertex
		return
	}
	for k := range limits {
		limits[k] *= size / scale
	}
	var skins []detail.Skin
	for _, draw := range draws {
		values := func(vertex uint32) detail.Values {
			values := paintOf(draw.Primitive, vertex)
			if draw.Skin != nil {
				bendOf(draw.Primitive, vertex, (*[3]float32)(values[2:]))
			}
			return values
		}
		skins = append(skins, detail.Skin{Indices: draw.Indices, Positions: draw.Positions, Normals: draw.Normals, Holed: holed(draw.Material), Values: values})
	}
	detail.Coarsen(skins, limits[:], func(k int, copies []detail.Copy, distance float64) {
		all[k].error = max(all[k].error, distance*scale)
		for i, made := range copies {
			all[k].Draws[first+i].Primitive, all[k].closed[first+i] = draws[i].Subset(made.Indices), made.Closed
		}
	})
}

// bendOf sums a vertex's joints into three numbers, so that a straight limb keeps the vertices that bend it.
// The last is not linear in the weights, as a bend is not.
func bendOf(p *model.Primitive, vertex uint32, bend *[3]float32) {
	for i, joint := range p.Joints[vertex] {
		weight := p.Weights[vertex][i]
		sin, cos := math.Sincos(2.4 * float64(joint)) // so that each joint is far from its neighbours
		bend[0], bend[1], bend[2] = bend[0]+weight*float32(sin), bend[1]+weight*float32(cos), bend[2]+2*weight*weight
	}
}

// spanOf is the farthest that any point is from the first.
func spanOf(points []mgl64.Vec3) (span float64) {
	for _, at := range points {
		span = max(span, at.Sub(points[0]).Len())
	}
	return span
}
