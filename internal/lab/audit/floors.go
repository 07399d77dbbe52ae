package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	floorHeight  = 2.4 // metres in one map: less than a low storey
	maxBands     = 12  // in a taller level, a map holds more
	smallFloor   = 12  // a floor with under one in this many of the cells joins the map below it, if it hides none of that
	districtTile = 32  // cells: parts of a level that are farther apart than this get maps of their own
	maxDistricts = 6   // the last holds all the rest
)

// place is a cell on a map.
type place struct {
	feet mgl64.Vec3
	cell int // of the ground, or −1 if it was not reached
}

// districts parts the floor into groups that lie far apart, largest first.
func (g *ground) districts() (districts [][]place) {
	tiles, order := map[[2]int][]place{}, [][2]int{}
	for i, feet := range slices.Concat(g.feet, g.unreached.feet) {
		tile := [2]int{int(math.Floor(feet[0] / g.cellSize / districtTile)), int(math.Floor(feet[2] / g.cellSize / districtTile))}
		if i >= len(g.feet) {
			i = -1
		}
		if tiles[tile] == nil {
			order = append(order, tile)
		}
		tiles[tile] = append(tiles[tile], place{feet, i})
	}
	for _, first := range order {
		var district []place
		for queue := [][2]int{first}; len(queue) > 0; queue = queue[1:] {
			tile := queue[0]
			if tiles[tile] == nil {
				continue
			}
			district, tiles[tile] = append(district, tiles[tile]...), nil
			for i := range 9 {
				queue = append(queue, [2]int{tile[0] + i%3 - 1, tile[1] + i/3 - 1})
			}
		}
		if district != nil {
			districts = append(districts, district)
		}
	}
	slices.SortStableFunc(districts, func(a, b []place) int { return len(b) - len(a) })
	if len(districts) > maxDistricts {
		districts = append(districts[:maxDistricts-1], slices.Concat(districts[maxDistricts-1:]...))
	}
	return districts
}

// storeys parts places into floors, lowest first, by taking the fullest band of heights again and again.
func (g *ground) storeys(places []place) (floors [][]place) {
	left := slices.Clone(places)
	height := func(i int) float64 { return left[i].feet[1] }
	byHeight := func(a, b place) int { return cmp.Compare(a.feet[1], b.feet[1]) }
	slices.SortStableFunc(left, byHeight)
	band := max(floorHeight, (height(len(left)-1)-height(0))/maxBands)
	var part func(from, to int)
	part = func(from, to int) {
		if from == to {
			return
		}
		first, end := from, from
		for i, j := from, from; i < to; i++ {
			for j < to && height(j)-height(i) <= band {
				j++
			}
			if j-i > end-first {
				first, end = i, j
			}
		}
		part(from, first)
		if last := len(floors) - 1; last >= 0 && min(end-first, len(floors[last])) < len(left)/smallFloor && !g.hides(floors[last], left[first:end]) {
			floors[last] = left[first-len(floors[last]) : end]
		} else {
			floors = append(floors, left[first:end])
		}
		part(end, to)
	}
	part(0, len(left))
	return floors
}

// hides reports whether one map of two floors would put a reached place over or under another.
func (g *ground) hides(lower, upper []place) bool {
	taken := map[[2]int]bool{}
	for _, at := range lower {
		taken[g.column(at.feet)] = taken[g.column(at.feet)] || at.cell >= 0
	}
	return slices.ContainsFunc(upper, func(at place) bool { return at.cell >= 0 && taken[g.column(at.feet)] })
}
