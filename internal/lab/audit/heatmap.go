package audit

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// storeys parts the cells into floors, largest first, by taking the fullest band of heights again and again.
func (g *ground) storeys() (floors [][]int) {
	left := make([]int, len(g.feet))
	for i := range left {
		left[i] = i
	}
	height := func(cell int) float64 { return g.feet[cell][1] }
	slices.SortStableFunc(left, func(a, b int) int { return int(math.Round(100*height(a)) - math.Round(100*height(b))) })
	band := max(floorHeight, (height(left[len(left)-1])-height(left[0]))/maxBands)
	for len(left) > 0 {
		first, end := 0, 0
		for i, j := 0, 0; i < len(left); i++ {
			for j < len(left) && height(left[j])-height(left[i]) <= band {
				j++
			}
			if j-i > end-first {
				first, end = i, j
			}
		}
		floors = append(floors, slices.Clone(left[first:end]))
		left = slices.Delete(left, first, end)
	}
	return floors
}

// squares returns an SVG path of cells, in the units of the columns.
func (g *ground) squares(cells []int) string {
	var path strings.Builder
	corner := g.column(g.feet[0])
	for _, cell := range cells {
		column := g.column(g.feet[cell])
		fmt.Fprintf(&path, "M%d %dh1v1h-1z", column[0]-corner[0], column[1]-corner[1])
	}
	return path.String()
}

// floors draws a result's maps. Their origin is the first cell, which keeps numbers small.
func (g *ground) floors(storeys [][]int, result *Result) (floors []pageFloor) {
	low, high := enclose(g.feet[0], g.feet[0], g.feet...)
	origin, corner, far := g.column(g.feet[0]), g.column(low), g.column(high)
	width, depth := float64(far[0]-corner[0]+1), float64(far[1]-corner[1]+1)
	size := max(width, depth) / 36 // of a spot's mark, and the border
	for _, cells := range storeys {
		bottom, top := g.feet[cells[0]][1], g.feet[cells[len(cells)-1]][1]
		floor := pageFloor{
			Title:   fmt.Sprintf("Height %s to %s m", tenths(bottom), tenths(top)),
			ViewBox: fmt.Sprintf("%.1f %.1f %.1f %.1f", float64(corner[0]-origin[0])-size, float64(corner[1]-origin[1])-size, width+2*size, depth+2*size),
		}
		byHeat := make([][]int, len(heatColors))
		for _, cell := range cells {
			heat := min(result.visits[cell], 1)
			for _, faults := range []int{1, 3, 10} {
				count(&heat, result.faults[cell] >= faults)
			}
			byHeat[heat] = append(byHeat[heat], cell)
		}
		for heat := range byHeat {
			floor.Layers = append(floor.Layers, pageLayer{heatColors[heat], g.squares(byHeat[heat])})
		}
		for n, spot := range result.Worst {
			if cell := g.find(spot.Feet); slices.Contains(cells, cell) || cell < 0 && spot.Feet[1] >= bottom && spot.Feet[1] <= top+cellHeight {
				floor.Marks = append(floor.Marks, pageMark{n + 1, spot.Feet[0]/g.cellSize - float64(origin[0]), spot.Feet[2]/g.cellSize - float64(origin[1]), size})
			}
		}
		floors = append(floors, floor)
	}
	return floors
}
