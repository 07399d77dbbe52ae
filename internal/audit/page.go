package audit

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"
)

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

const (
	floorHeight           = 3 // metres in one map
	maxFloors             = 8
	plotWidth, plotHeight = 900, 220
)

var (
	lineColors = []string{"#d1495b", "#edae49", "#8d6cab", "#00798c", "#30a46c", "#555f70"}
	// The heat of a cell: not visited, clean, then more and more faults.
	heatColors = []string{"#dfe3e8", "#9fd3c0", "#f6d36b", "#f08a3c", "#c0262d"}
)

type pageProfile struct {
	*Result
	Color, Line string
	Floors      []pageFloor
	Spots       []pageSpot
}

type pageFloor struct {
	Title, ViewBox string
	Layers         []pageLayer
	Marks          []pageMark
}

type pageLayer struct{ Color, Path string }

type pageMark struct {
	Number     int
	X, Y, Size float64
}

type pageSpot struct {
	Spot
	Number   int
	Command  string
	Download template.URL
}

// WritePage writes one HTML page that needs nothing else. replay gives the
// command that plays a script file under a profile.
func (r *Report) WritePage(out io.Writer, replay func(profile, script string) string) error {
	longest := 1.0
	for _, frames := range r.plot {
		for _, f := range frames {
			longest = max(longest, math.Ceil(f.length-1e-6))
		}
	}
	var profiles []pageProfile
	for i, result := range r.Profiles {
		p := pageProfile{Result: result, Color: lineColors[i%len(lineColors)], Floors: r.floors(result)}
		var line strings.Builder
		for tick, f := range r.plot[i] {
			fmt.Fprintf(&line, "%.1f,%.1f ", float64(tick)*plotWidth/walkTicks, plotHeight*(1-f.length/longest))
		}
		p.Line = line.String()
		for n, spot := range result.Worst {
			p.Spots = append(p.Spots, pageSpot{spot, n + 1, replay(result.Profile, fmt.Sprintf("spot-%d.txt", n+1)),
				template.URL("data:text/plain;base64," + base64.StdEncoding.EncodeToString([]byte(spot.Script)))})
		}
		profiles = append(profiles, p)
	}
	return pageTemplate.Execute(out, struct {
		*Report
		Columns, Heat []string
		Pages         []pageProfile
		Longest, Half float64
		CellSize      float64
	}{r, columns, heatColors, profiles, longest, longest / 2, r.ground.cellSize})
}

// storeys parts the cells into floors, by taking the fullest band of heights again and again.
func (g *ground) storeys() (floors [][]int) {
	left := make([]int, len(g.feet))
	for i := range left {
		left[i] = i
	}
	height := func(cell int) float64 { return g.feet[cell][1] }
	slices.SortStableFunc(left, func(a, b int) int { return int(math.Round(100*height(a)) - math.Round(100*height(b))) })
	band := max(floorHeight, (height(left[len(left)-1])-height(left[0]))/(maxFloors/2))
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
	slices.SortFunc(floors, func(a, b []int) int { return int(math.Copysign(1, height(a[0])-height(b[0]))) })
	return floors
}

func (r *Report) floors(result *Result) (floors []pageFloor) {
	g := r.ground
	low, high := enclose(g.feet[0], g.feet[0], g.feet...)
	corner, far := g.column(low), g.column(high)
	width, depth := far[0]-corner[0]+1, far[1]-corner[1]+1
	var outline strings.Builder // of every floor, to show where this one lies
	storeys := g.storeys()
	square := func(path *strings.Builder, cell int) {
		column := g.column(g.feet[cell])
		fmt.Fprintf(path, "M%d %dh1v1h-1z", column[0]-corner[0], column[1]-corner[1])
	}
	for cell := range g.feet {
		square(&outline, cell)
	}
	for _, cells := range storeys {
		bottom, top := g.feet[cells[0]][1], g.feet[cells[len(cells)-1]][1]
		size := float64(max(width, depth)) / 36
		floor := pageFloor{
			Title:   fmt.Sprintf("Height %.1f to %.1f m", bottom, top),
			ViewBox: fmt.Sprintf("%.1f %.1f %.1f %.1f", -size, -size, float64(width)+2*size, float64(depth)+2*size),
		}
		paths := make([]strings.Builder, len(heatColors))
		for _, cell := range cells {
			heat := min(result.visits[cell], 1)
			for _, faults := range []int{1, 3, 10} {
				count(&heat, result.faults[cell] >= faults)
			}
			square(&paths[heat], cell)
		}
		if len(storeys) > 1 && len(g.feet) < maxCells/10 {
			floor.Layers = append(floor.Layers, pageLayer{"#f3f4f6", outline.String()})
		}
		for i := range paths {
			floor.Layers = append(floor.Layers, pageLayer{heatColors[i], paths[i].String()})
		}
		for n, spot := range result.Worst {
			if cell := g.find(spot.Feet); slices.Contains(cells, cell) || cell < 0 && spot.Feet[1] >= bottom && spot.Feet[1] <= top+cellHeight {
				floor.Marks = append(floor.Marks, pageMark{n + 1, spot.Feet[0]/g.cellSize - float64(corner[0]), spot.Feet[2]/g.cellSize - float64(corner[1]), size})
			}
		}
		floors = append(floors, floor)
	}
	return floors
}
