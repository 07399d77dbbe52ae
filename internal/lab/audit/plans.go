package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

const wallDots = 4 // along a cell's side

// floorPlan is the part of one floor's map that every profile shares. Its units
// are cells, from a corner of its district, which keeps numbers small.
type floorPlan struct {
	ID                               int
	Title, ViewBox                   string
	Outline, Floor, Unreached, Walls string // SVG paths; Outline is of the whole district
	District                         int
	Mark, FontSize                   float64 // of a spot's number; Mark is its radius

	places []place
	corner [2]int
	middle mgl64.Vec2
}

// squares returns an SVG path that fills unit squares, joined into rows.
func squares(all [][2]int) string {
	slices.SortFunc(all, func(a, b [2]int) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) })
	all = slices.Compact(all)
	var path strings.Builder
	for i, run := 0, 0; i < len(all); i += run {
		for run = 1; i+run < len(all) && all[i+run] == [2]int{all[i][0] + run, all[i][1]}; {
			run++
		}
		fmt.Fprintf(&path, "M%d %dh%dv1h-%dz", all[i][0], all[i][1], run, run)
	}
	return path.String()
}

// path draws the places of a plan that pass a test.
func (p *floorPlan) path(g *ground, test func(cell int) bool) string {
	var kept [][2]int
	for _, at := range p.places {
		if column := g.column(at.feet); test(at.cell) {
			kept = append(kept, [2]int{column[0] - p.corner[0], column[1] - p.corner[1]})
		}
	}
	return squares(kept)
}

func (r *Report) plans() (plans []floorPlan) {
	g, districts := r.ground, r.ground.districts()
	for number, district := range districts {
		low, high := district[0].feet, district[0].feet
		for _, at := range district {
			low, high = enclose(low, high, at.feet)
		}
		corner, far := g.column(low), g.column(high)
		width, depth := float64(far[0]-corner[0]+1), float64(far[1]-corner[1]+1)
		p := floorPlan{District: number, Mark: max(width, depth, 10) / 40, places: district, corner: corner, middle: mgl64.Vec2{width / 2, depth / 2}}
		p.FontSize = 1.4 * p.Mark
		border := max(2*p.Mark, 1.5)
		p.ViewBox = fmt.Sprintf("%.1f %.1f %.1f %.1f", -border, -border, width+2*border, depth+2*border)
		p.Outline = p.path(g, func(int) bool { return true })
		for _, p.places = range g.storeys(district) {
			heights := slices.Compact([]string{tenths(p.places[0].feet[1]), tenths(p.places[len(p.places)-1].feet[1])})
			p.ID, p.Title = len(plans), "Height "+strings.Join(heights, " to ")+" m"
			if len(districts) > 1 {
				p.Title += fmt.Sprintf(", round X %.0f, Z %.0f", (low[0]+high[0])/2, (low[2]+high[2])/2)
			}
			p.Floor, p.Unreached = p.path(g, func(cell int) bool { return cell >= 0 }), p.path(g, func(cell int) bool { return cell < 0 })
			p.Walls = r.walls(&p)
			plans, p.Outline = append(plans, p), ""
		}
	}
	return plans
}

// walls draws, in dots, what is solid at waist height in and beside a plan's places.
func (r *Report) walls(p *floorPlan) string {
	g, done := r.ground, map[[2]int]bool{}
	dot := g.cellSize / wallDots
	var dots [][2]int
	for ring := range 9 { // each place's own column first, so that it is cut at its own height
		x, z := (ring+4)%9%3-1, (ring+4)%9/3-1
		for _, at := range p.places {
			middle := g.beside(at.feet, x, z).Add(mgl64.Vec3{0, 0.7 * g.cellHeight, 0})
			column := g.column(middle)
			if done[column] {
				continue
			}
			done[column] = true
			if _, near := r.world.Closest(middle, 0.71*g.cellSize, r.still); !near {
				continue
			}
			for i := range wallDots * wallDots {
				point := middle.Add(mgl64.Vec3{float64(i%wallDots) - (wallDots-1)/2.0, 0, float64(i/wallDots) - (wallDots-1)/2.0}.Mul(dot))
				if hit, found := r.world.Closest(point, 0.6*dot, r.still); found && (hit.Distance <= 0 || math.Abs(hit.Normal[1]) < 0.7) {
					dots = append(dots, [2]int{(column[0]-p.corner[0])*wallDots + i%wallDots, (column[1]-p.corner[1])*wallDots + i/wallDots})
				}
			}
		}
	}
	return squares(dots)
}
