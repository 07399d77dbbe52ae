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
	"strconv"
	"strings"
)

var (
	//go:embed page.html
	pageSource string
	//go:embed page.css
	pageStyle string
)

var pageTemplate = template.Must(template.New("page").Funcs(template.FuncMap{"coordinates": coordinates}).Parse(pageSource))

const plotWidth, plotHeight = 900, 220

var lineColors = []string{"#d1495b", "#e0a030", "#9a7bc0", "#1b9aaa", "#30a46c", "#4f7fe8", "#8a93a3"}

type page struct {
	*Report
	Style         template.CSS
	Tables        []table
	Rows, Ranked  []*pageProfile // as they were asked for, and the best first
	Mend          []*pageSpot
	Folder        string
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

// pageSpot is a place to mend, which has a number, or an example of a fault, which has a letter.
type pageSpot struct {
	Spot
	Label, ID, File, Command string
	Cause, Advice            string // of a place
	Download, Picture        template.URL
}

// Replay says how the page's scripts are played.
type Replay struct {
	Command func(profile, script string) string
	Folder  string // in which to run that; "" if any will do
}

// WritePage writes one HTML page that needs nothing else.
func (r *Report) WritePage(out io.Writer, replay Replay) error {
	p := page{
		Report: r, Style: template.CSS(pageStyle), Tables: tables, Folder: replay.Folder,
		Plans: r.plans(), Layers: []string{"All faults"}, Longest: 1, CellSize: r.ground.cellSize,
	}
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
	return pageTemplate.Execute(out, p)
}

func (p *page) profile(i int, replay Replay) *pageProfile {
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
	show := func(spot Spot, sort, label string) *pageSpot {
		file := fmt.Sprintf("%s-%s-%s.txt", stem, sort, strings.ToLower(label))
		shown := &pageSpot{
			Spot: spot, Label: label, ID: fmt.Sprintf("%s-%d-%s", sort, i+1, label), File: file, Command: replay.Command(result.Profile, file),
			Download: dataURL("text/plain", []byte(spot.Script)), Picture: dataURL("image/png", spot.picture),
		}
		pin(p.ground, made.Maps, shown)
		return shown
	}
	for n, place := range p.MendFirst {
		if result == slices.MinFunc(p.Profiles, compareResults) {
			shown := show(place.Spot, "place", strconv.Itoa(n+1))
			shown.Cause, shown.Advice = place.Cause, place.Advice
			p.Mend = append(p.Mend, shown)
		}
	}
	for n, spot := range result.Worst {
		made.Spots = append(made.Spots, show(spot, "spot", string(rune('A'+n))))
	}
	return made
}

// dataURL is "" for no data.
func dataURL(mediaType string, data []byte) template.URL {
	if len(data) == 0 {
		return ""
	}
	return template.URL("data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(data))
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
