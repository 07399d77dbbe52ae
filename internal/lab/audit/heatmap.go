package audit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// heatMap is one profile's faults on a floor.
type heatMap struct {
	*floorPlan
	Visited string
	Layers  []heatLayer // all faults, then each kind
	Marks   []mark
}

// heatLayer is the paths of the cells with few, some and many faults.
type heatLayer [3]string

// mark is a ring round a spot, with its label off to one side so that the heat shows.
type mark struct {
	*pageSpot
	X, Y, LabelX, LabelY       float64
	RingX, RingY, EdgeX, EdgeY float64 // the ends of the line between them
}

func (p *floorPlan) heat(g *ground, result *Result) heatMap {
	m := heatMap{floorPlan: p, Visited: p.path(g, func(cell int) bool { return cell >= 0 && result.visits[cell] > 0 })}
	layer := func(faults func(cell int) int) (paths heatLayer) {
		steps := [...]int{1, 3, 10, math.MaxInt}
		for i := range paths {
			paths[i] = p.path(g, func(cell int) bool { return cell >= 0 && faults(cell) >= steps[i] && faults(cell) < steps[i+1] })
		}
		return paths
	}
	m.Layers = append(m.Layers, layer(result.allFaults))
	for k := range kinds {
		m.Layers = append(m.Layers, layer(func(cell int) int { return result.faults[k][cell] }))
	}
	return m
}

// pin marks a spot on the map that has the floor nearest to it.
func pin(g *ground, maps []heatMap, spot *pageSpot) {
	var m *heatMap
	least := math.Inf(1)
	for i := range maps {
		for _, at := range maps[i].places {
			if gap := at.feet.Sub(spot.Feet).LenSqr(); gap < least {
				m, least = &maps[i], gap
			}
		}
	}
	at := mgl64.Vec2{spot.Feet[0]/g.cellSize - float64(m.corner[0]), spot.Feet[2]/g.cellSize - float64(m.corner[1])}
	at = mgl64.Vec2{mgl64.Clamp(at[0], 0, 2*m.middle[0]), mgl64.Clamp(at[1], 0, 2*m.middle[1])}
	label, angle := at, math.Atan2(m.middle[1]-at[1], m.middle[0]-at[0])
	for try := range 6 {
		sin, cos := math.Sincos(angle + float64((try+1)/2*(1-try%2*2)))
		label = at.Add(mgl64.Vec2{cos, sin}.Mul(3 * m.Mark))
		if !slices.ContainsFunc(m.Marks, func(k mark) bool {
			return min(label.Sub(mgl64.Vec2{k.LabelX, k.LabelY}).Len(), label.Sub(mgl64.Vec2{k.X, k.Y}).Len()) < 2*m.Mark
		}) {
			break
		}
	}
	third := label.Sub(at).Mul(1.0 / 3)
	ring, edge := at.Add(third), label.Sub(third)
	m.Marks = append(m.Marks, mark{spot, at[0], at[1], label[0], label[1], ring[0], ring[1], edge[0], edge[1]})
}
