package audit

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"
)

// column is one figure of a table. Its fields are exported for the page's template.
type column struct {
	Name, Meaning string
	Cell          func(*Result) string
}

func figure[T int | float64](name, format, meaning string, value func(*Result) T) column {
	return column{name, meaning, func(r *Result) string { return fmt.Sprintf(format, value(r)) }}
}

var safetyColumns = []column{
	figure("frames", "%d", "Frames that were judged, at 60 a second.", func(r *Result) int { return r.Frames }),
	figure("clipped", "%d", "Frames in which a wall touches the lens, so that one sees into it.", func(r *Result) int { return r.Clipped }),
	figure("behind wall", "%d", "Frames with a wall across the arm. For a profile that lets slim things cross: with all four sight lines to the player cut.", func(r *Result) int { return r.Behind }),
	figure("crossed", "%d", "For a profile that lets slim things cross: frames with something across the arm, and the player still in sight.", func(r *Result) int { return r.Crossed }),
	figure("longest cut", "%.2f s", "The longest time for which a wall or a post cut the line from eye to chest.", func(r *Result) float64 { return r.LongestCut }),
	figure("pops", "%d", "Ticks of plain walking on which the arm's length changes by over 0.5 m.", func(r *Result) int { return r.Pops }),
	figure("pops/min", "%.1f", "The same, for each minute of plain walking.", func(r *Result) float64 { return r.PopsPerMinute }),
	figure("pops in shots", "%d", "Pops of the bots that also run, jump, aim and lock on.", func(r *Result) int { return r.PopsInShots }),
	figure("no space", "%.1f s", "Time in which the camera itself found no clear space.", func(r *Result) float64 { return r.NoSpace }),
	figure("hidden", "%.1f s", "Time in which neither chest nor head could be seen.", func(r *Result) float64 { return r.Hidden }),
	figure("mean length", "%.2f m", "Of the arm, from pivot to eye, in plain walking.", func(r *Result) float64 { return r.MeanLength }),
	{"covered", "The share of the reachable floor that a restless bot stood on.", func(r *Result) string { return percent(r.Coverage) }},
}

var comfortColumns = []column{
	figure("crowded", "%.1f%%", "Frames with the eye within 1 m of the chest, where the player fades away.", func(r *Result) float64 { return 100 * r.Crowded }),
	figure("out of frame", "%.1f%%", "Frames with the chest off the screen.", func(r *Result) float64 { return 100 * r.OutOfFrame }),
	figure("lurches/min", "%.1f", "Ticks on which the distance from eye to chest changes by over a tenth, so that the player jumps in size.", func(r *Result) float64 { return r.LurchesPerMinute }),
	figure("rushes/min", "%.1f", "Ticks on which that distance changes by over 0.25 m.", func(r *Result) float64 { return r.RushesPerMinute }),
	figure("mean drift", "%.1f°", "The angle between the view and the direction that the player chose.", func(r *Result) float64 { return r.MeanDrift }),
	figure("mean distance", "%.2f m", "From eye to chest.", func(r *Result) float64 { return r.MeanDistance }),
	{"lens", "The field of view and the window through which these were measured.", func(r *Result) string {
		return fmt.Sprintf("%g° %dx%d", r.ComfortFOV, r.ComfortSize[0], r.ComfortSize[1])
	}},
}

var calmColumns = []column{
	figure("unasked turn", "%.0f°/min", "How far the view turns from or back to the direction that the player chose, yaw plus pitch.", func(r *Result) float64 { return r.TurnPerMinute }),
	figure("fastest", "%.0f°/s", "The fastest such turn, over one tick.", func(r *Result) float64 { return r.FastestTurn }),
	figure("nods/min", "%.1f", "Strokes of that turn, to or fro, of over 5° of yaw or of pitch.", func(r *Result) float64 { return r.NodsPerMinute }),
	figure("pumps/min", "%.1f", "Strokes in or out that change the distance from eye to chest by over 1.42 times.", func(r *Result) float64 { return r.PumpsPerMinute }),
	figure("blind", "%.1f%%", "Frames with the point 6 m ahead of the chest off the screen, though the player is not looking down.", func(r *Result) float64 { return 100 * r.Blind }),
	figure("score", "%.1f", "Crowded, out of frame, lurches and these five, each over its target, added up. Lower is better, and 8 is on target.", func(r *Result) float64 { return r.Score }),
}

type table struct {
	Title   string
	Columns []column
}

var tables = []table{
	{"Safety, over all walks", safetyColumns},
	{"Comfort, over the plain walks", comfortColumns},
	{"Calm, over the plain walks", calmColumns},
	{"Errands, over the walks that follow a route", onErrands(slices.Concat(comfortColumns[:3], calmColumns))},
}

// Row returns a result's cells.
func (t table) Row(r *Result) (row []string) {
	for _, c := range t.Columns {
		if r.applies(c.Name) {
			row = append(row, c.Cell(r))
		} else {
			row = append(row, "n/a")
		}
	}
	return row
}

// Cells returns the result as a row of every table.
func (r *Result) Cells() []string {
	cells := []string{r.Profile}
	for _, t := range tables {
		cells = append(cells, t.Row(r)...)
	}
	return cells
}

// WriteTable prints any warning, the verdict, the places to mend, any changes, and a row for each profile in each table.
func (r *Report) WriteTable(out io.Writer) error {
	var text strings.Builder
	if r.Warning != "" {
		fmt.Fprintln(&text, "WARNING:", r.Warning)
	}
	fmt.Fprintf(&text, "%s: %.0f m² reachable, seed %d\n%s\n%s.\n", r.Level, r.Area, r.Seed, r.Sight(), r.Headline())
	r.writePlaces(&text)
	r.Against.write(&text)
	for _, t := range tables {
		fmt.Fprintf(&text, "\n%s\nprofile\t", t.Title)
		for _, c := range t.Columns {
			text.WriteString(c.Name + "\t")
		}
		for _, result := range r.Profiles {
			fmt.Fprintf(&text, "\n%s\t%s\t", result.Profile, strings.Join(t.Row(result), "\t"))
		}
		text.WriteString("\n")
	}
	for _, result := range r.Profiles {
		if note := result.leftOut(); note != "" {
			fmt.Fprintf(&text, "\n%s\n", note)
		}
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	if _, err := io.WriteString(aligned, text.String()); err != nil {
		return err
	}
	return aligned.Flush()
}

func (r *Report) writePlaces(text *strings.Builder) {
	for i, place := range r.MendFirst {
		if i == 0 {
			fmt.Fprintf(text, "\nMend these first, for %s\n", place.Profile)
		}
		fmt.Fprintf(text, "%d. At %s: %s.\n   ", i+1, coordinates(place.Feet), place.Cause)
		if place.Blocker != "" {
			fmt.Fprintf(text, "In the way: %s. ", printable(place.Blocker))
		}
		fmt.Fprintln(text, place.Advice)
	}
}

// write prints nothing for nil.
func (c *Changes) write(text *strings.Builder) {
	if c == nil {
		return
	}
	fmt.Fprintf(text, "\n%s\n", c.Headline())
	for _, list := range c.Lists() {
		for _, change := range list.Changes {
			fmt.Fprintf(text, "  %-6s  %s\n", list.Label, change.Text)
		}
	}
	for _, note := range c.Notes {
		fmt.Fprintln(text, printable(note))
	}
}

// printable keeps a name from a file from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// WriteBeforeAndAfter prints every measure of two results, side by side.
func WriteBeforeAndAfter(out io.Writer, before, after *Result) error {
	var text strings.Builder
	for _, t := range tables {
		fmt.Fprintf(&text, "%s\tbefore\tafter\n", t.Title)
		was, now := t.Row(before), t.Row(after)
		for i, c := range t.Columns {
			fmt.Fprintf(&text, "  %s\t%s\t%s\n", c.Name, was[i], now[i])
		}
	}
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(aligned, text.String()); err != nil {
		return err
	}
	return aligned.Flush()
}
