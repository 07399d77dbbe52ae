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

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"tenths": tenths}).Parse(pageSource))

const (
	floorHeight           = 3  // metres in one map
	maxBands              = 12 // in a taller level, a map holds more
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
	storeys := r.ground.storeys()
	for i, result := range r.Profiles {
		p := pageProfile{Result: result, Color: lineColors[i%len(lineColors)], Floors: r.ground.floors(storeys, result)}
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
		Outline       string // of every floor, to show where each lies
	}{r, columns, heatColors, profiles, longest, longest / 2, r.ground.cellSize, r.ground.squares(slices.Concat(storeys...))})
}

// tenths prints metres to a tenth, without the sign of a negative zero.
func tenths(metres float64) string {
	return strings.Replace(fmt.Sprintf("%.1f", metres), "-0.0", "0.0", 1)
}
