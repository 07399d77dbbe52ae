package audit

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/quell-go/quell/assets"
)

var update = flag.Bool("update", false, "store the audit's present figures")

const (
	figuresFile    = "testdata/figures.txt"
	figuresSeconds = 120
	worseShare     = 0.1 // of a stored figure, on top of its slack
	betterShare    = 0.3
	mostPops       = 10 // a minute, whatever is stored
)

// held lists the stored figures. Slack is about one more event in so short an audit.
var held = []struct {
	name  string
	slack float64
	value func(*Errands) float64
}{
	{"pops/min", 1, func(e *Errands) float64 { return e.PopsPerMinute }},
	{"crowded%", 0.2, func(e *Errands) float64 { return 100 * e.Crowded }},
	{"out_of_frame%", 0.1, func(e *Errands) float64 { return 100 * e.OutOfFrame }},
	{"lurches/min", 1, func(e *Errands) float64 { return e.LurchesPerMinute }},
	{"rushes/min", 1, func(e *Errands) float64 { return e.RushesPerMinute }},
	{"drift", 0.1, func(e *Errands) float64 { return e.MeanDrift }},
	{"-distance", 0, func(e *Errands) float64 { return -e.MeanDistance }}, // negated, since farther is better
	{"turn/min", 5, func(e *Errands) float64 { return e.TurnPerMinute }},
	{"fastest", 3, func(e *Errands) float64 { return e.FastestTurn }},
	{"nods/min", 1, func(e *Errands) float64 { return e.NodsPerMinute }},
	{"pumps/min", 1, func(e *Errands) float64 { return e.PumpsPerMinute }},
	{"blind%", 0.05, func(e *Errands) float64 { return 100 * e.Blind }},
	{"score", 0.3, func(e *Errands) float64 { return e.Score }},
}

// change says how a figure, of which less is better, differs from the stored one; or "" if it is near.
func change(got, stored, slack float64) string {
	switch size := max(stored, -stored); {
	case !(got <= stored+worseShare*size+slack):
		return "worse"
	case got < stored-betterShare*size-2*slack:
		return "much better, so store it with -update"
	}
	return ""
}

func TestAFigureMayMoveOnlyALittle(t *testing.T) {
	for got, want := range map[float64]string{100: "", 110: "", 112: "worse", 70: "", 60: "much better"} {
		if said := change(got, 100, 1); !strings.HasPrefix(said, want) || (said == "") != (want == "") {
			t.Errorf("%g against 100 is %q", got, said)
		}
	}
}

// presentFigures audits every built-in scene, and returns a table of words. The first of each row names it.
func presentFigures(t *testing.T) [][]string {
	table := [][]string{{"scene/profile/bots"}}
	for _, figure := range held {
		table[0] = append(table[0], figure.name)
	}
	add := func(name string, figures *Errands) {
		row := []string{name}
		for _, figure := range held {
			row = append(row, fmt.Sprintf("%.2f", figure.value(figures)))
		}
		table = append(table, row)
	}
	levels, err := fs.Glob(assets.Files(), "levels/*.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range levels {
		scene := strings.TrimSuffix(path.Base(level), ".toml")
		report := audited(t, scene, figuresSeconds, "guarded", "shoulder", "agile")
		for _, r := range report.Profiles {
			if report.Blind() || r.Clipped+r.Behind > 0 || r.PopsPerMinute > mostPops {
				t.Errorf("%s, %s: %s %s", scene, r.Profile, r.Summary(), report.Sight())
			}
			add(path.Join(scene, r.Profile, "restless"), &Errands{PopsPerMinute: r.PopsPerMinute, Comfort: r.Comfort})
			add(path.Join(scene, r.Profile, "errands"), &r.Errands)
		}
	}
	return table
}

func storeFigures(table [][]string) error {
	var text strings.Builder
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range table {
		if _, err := fmt.Fprintln(aligned, strings.Join(row, "\t")); err != nil {
			return err
		}
	}
	if err := aligned.Flush(); err != nil {
		return err
	}
	return os.WriteFile(figuresFile, []byte(text.String()), 0o600)
}

func TestTheScenesKeepTheirStoredFigures(t *testing.T) {
	if testing.Short() {
		t.Skip("it audits every scene")
	}
	table := presentFigures(t)
	if *update {
		if err := storeFigures(table); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(figuresFile)
	if err != nil {
		t.Fatal(err)
	}
	stored := strings.Split(strings.TrimSpace(string(text)), "\n")
	for i, row := range table {
		was := strings.Fields(stored[min(i, len(stored)-1)])
		if len(stored) != len(table) || len(was) != len(row) || was[0] != row[0] {
			t.Fatalf("%s has other rows or columns; store the figures with -update", figuresFile)
		}
		for k := 0; k < len(held) && i > 0; k++ {
			if said := change(number(t, row[k+1]), number(t, was[k+1]), held[k].slack); said != "" {
				t.Errorf("%s: %s went from %s to %s, which is %s", row[0], held[k].name, was[k+1], row[k+1], said)
			}
		}
	}
}

func number(t *testing.T, word string) float64 {
	value, err := strconv.ParseFloat(word, 64)
	if err != nil {
		t.Fatal(err)
	}
	return value
}
