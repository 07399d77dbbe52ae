package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

const placeCells = 4 // from a place's middle to its rim

// area is a place that may need mending, and what its own walks found.
type area struct {
	middle mgl64.Vec3
	number int   // among the level's places, from the tightest
	cells  []int // that are in it
	starts []int // those of them at which a walk can begin

	walks   int
	frames  int         // that those spent in it
	spoiled [kinds]int  // of the frames, by cause
	worst   [kinds]Spot // of each kind
}

func (g *ground) placeRadius() float64 { return placeCells * g.cellSize }

// areaRound returns the place whose middle is at a point.
func (g *ground) areaRound(middle mgl64.Vec3) *area {
	const side = 2*placeCells + 1
	made, centre := &area{middle: middle}, g.column(middle)
	for i := range side * side {
		for _, cell := range g.columns[[2]int{centre[0] + i%side - placeCells, centre[1] + i/side - placeCells}] {
			if !made.holds(g, g.feet[cell]) {
				continue
			}
			made.cells = append(made.cells, cell)
			if g.canStart[cell] {
				made.starts = append(made.starts, cell)
			}
		}
	}
	return made
}

// holds reports whether feet are in the place, and not on the floor above or below it.
func (p *area) holds(g *ground, feet mgl64.Vec3) bool {
	return feet.Sub(p.middle).Len() < g.placeRadius() && math.Abs(feet[1]-p.middle[1]) < 1.5*g.cellHeight
}

// areas covers the floor with places, each round the tightest cell that is in none yet.
// They depend on the level alone, and the tightest comes first.
func (a *auditor) areas() (areas []*area) {
	g := a.ground
	scenery := qcam.Scenery{World: components.Collision.Of(a.world), Filter: stillOnly(a.world)}
	scenery.Filter.Exclude = components.LayerPlayer | components.LayerSeeThrough
	room, order := make([]float64, len(g.feet)), slices.Sorted(slices.Values(g.starts))
	for _, cell := range order {
		room[cell] = g.roomAt(scenery, g.feet[cell])
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(room[a], room[b]) })
	covered := make([]bool, len(g.feet))
	for _, cell := range order {
		if covered[cell] {
			continue
		}
		made := g.areaRound(g.feet[cell])
		made.number = len(areas)
		for _, inside := range made.cells {
			covered[inside] = true
		}
		areas = append(areas, made)
	}
	return areas
}

// roomAt adds up the metres for which an arm is free, level and raised, in twelve directions.
func (g *ground) roomAt(scenery qcam.Scenery, feet mgl64.Vec3) (room float64) {
	chest := feet.Add(mgl64.Vec3{0, 0.75 * g.player.Height, 0})
	for i := range 24 {
		way := qcam.Angles{Yaw: 15 * float64(i), Pitch: 40 * float64(i%2)}.Forward()
		sweep := qcam.Sweep{Origin: chest, Direction: way, Length: 3 * g.cellSize, Radius: g.player.Radius / 2}
		if hit, found := scenery.Sweep(sweep); found {
			sweep.Length = hit.Distance
		}
		room += sweep.Length
	}
	return room
}
