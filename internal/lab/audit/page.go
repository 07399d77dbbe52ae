package audit

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"tenths": tenths}).Parse(pageSource))

const plotWidth, plotHeight = 900, 220

var lineColors = []string{"#d1495b", "#e0a030", "#9a7bc0", "#1b9aaa", "#30a46c", "#4f7fe8", "#8a93a3"}

type page struct {
	*Report
	Style         template.CSS
	Tables        []table
	Rows, Ranked  []*pageProfile // as they were asked for, and the best first
	Mend          []*pageSpot
	Plans         []floorPlan
	Layers        []string
	Longest, Half float64
	CellSize      float64
}

type pageProfile struct {
	*Result
	Color, Line string
	Maps        []heatMap
	Spots       []*pageSpot
}

type pageSpot struct {
	Spot
	Number                    int
	ID, File, Command, Advice string
	Download                  template.URL
}

// WritePage writes one HTML page that needs nothing else. replay gives the
// command that plays a script file under a profile.
func (r *Report) WritePage(out io.Writer, replay func(profile, script string) string) error {
	p := page{Report: r, Style: template.CSS(pageStyle), Tables: tables, Plans: r.plans(), Layers: []string{"All faults"}, Longest: 1, CellSize: r.ground.cellSize}
	for _, about := range kindTable {
		p.Layers = append(p.Layers, about.label)
	}
	for _, f := range slices.Concat(r.plot...) {
		p.Longest = max(p.Longest, math.Ceil(f.length-1e-6))
	}
	p.Half = p.Longest / 2
	for i := range r.Profiles {
		p.Rows = append(p.Rows, p.profile(i, replay))
	}
	p.Ranked = slices.Clone(p.Rows)
	slices.SortStableFunc(p.Ranked, func(a, b *pageProfile) int { return compareResults(a.Result, b.Result) })
	for _, i := range p.Ranked[0].toMend(r.ground) {
		p.Mend = append(p.Mend, p.Ranked[0].Spots[i])
	}
	return pageTemplate.Execute(out, p)
}

func (p *page) profile(i int, replay func(profile, script string) string) *pageProfile {
	result := p.Profiles[i]
	made := &pageProfile{Result: result, Color: lineColors[i%len(lineColors)]}
	var line strings.Builder
	for tick, f := range p.plot[i] {
		if f.seen {
			fmt.Fprintf(&line, "%.1f,%.1f ", float64(tick)*plotWidth/walkTicks, plotHeight*(1-f.length/p.Longest))
		}
	}
	made.Line = line.String()
	for k := range p.Plans {
		made.Maps = append(made.Maps, p.Plans[k].heat(p.ground, result))
	}
	stem := fileStem(p.Level) + "-" + fileStem(result.Profile)
	if slices.ContainsFunc(p.Profiles[:i], func(other *Result) bool { return fileStem(other.Profile) == fileStem(result.Profile) }) {
		stem += fmt.Sprintf(".%d", i+1) // no stem has a dot of its own
	}
	for n, spot := range result.Worst {
		file := fmt.Sprintf("%s-spot-%d.txt", stem, n+1)
		made.Spots = append(made.Spots, &pageSpot{
			Spot: spot, Number: n + 1, ID: fmt.Sprintf("spot-%d-%d", i+1, n+1), File: file, Command: replay(result.Profile, file), Advice: kindTable[spot.kind].advice,
			Download: template.URL("data:text/plain;base64," + base64.StdEncoding.EncodeToString([]byte(spot.Script))),
		})
		pin(p.ground, made.Maps, made.Spots[n])
	}
	return made
}

var notInFileName = regexp.MustCompile(`[^a-z0-9_]+`)

// fileStem makes a name or a path into a part of a file's name that any system and shell takes as it is.
func fileStem(name string) string {
	base := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	stem := notInFileName.ReplaceAllString(strings.ToLower(base), "_")
	return stem[:min(len(stem), 40)]
}

// tenths prints metres to a tenth, without the sign of a negative zero.
func tenths(metres float64) string {
	return strings.Replace(fmt.Sprintf("%.1f", metres), "-0.0", "0.0", 1)
}
