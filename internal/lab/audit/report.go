package audit

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	worstKept  = 5
	spotRadius = 4 // metres: two faults nearer than this are one spot
)

// Report is the outcome of an audit.
type Report struct {
	Level    string    `json:"level"`
	Seed     uint64    `json:"seed"`
	Area     float64   `json:"reachable_square_metres"`
	Profiles []*Result `json:"profiles"`

	ground *ground
	plot   [][]frame // one walk, under each profile
}

// Result is one profile's figures. Pops and length are of the plain walks
// alone, since aiming and locking on change the arm and the path on purpose.
type Result struct {
	Profile       string  `json:"profile"`
	Frames        int     `json:"frames"`
	Clipped       int     `json:"clipped_frames"`
	Behind        int     `json:"frames_behind_wall"`
	Pops          int     `json:"pops"`
	PopsPerMinute float64 `json:"pops_per_minute"`
	PopsInShots   int     `json:"pops_while_using_shots"`
	NoSpace       float64 `json:"no_clear_space_seconds"`
	Hidden        float64 `json:"player_hidden_seconds"`
	MeanLength    float64 `json:"mean_length"`
	Coverage      float64 `json:"coverage"`       // the share of the reachable cells that were stood in
	Crossed       int     `json:"frames_crossed"` // by slim things, under a profile that lets them
	LongestCut    float64 `json:"longest_chest_cut_seconds"`
	Comfort
	Worst []Spot `json:"worst"`

	// Sums are of whole numbers, so that the order in which walks finish changes nothing.
	plainFrames, noSpace, hidden int
	micrometres                  int64
	hardest, mostFaults          int   // the plain walk with the most faults, to plot
	visits, faults               []int // by cell
}

// Spot is the worst frame of one walk.
type Spot struct {
	Fault  string     `json:"fault"`
	Feet   mgl64.Vec3 `json:"feet"`
	Tick   int        `json:"tick"`   // the last of its script
	Script string     `json:"script"` // ends on the fault

	walk     int
	severity float64
}

func newReport(a *auditor) *Report {
	r := &Report{Level: a.Scene.Name, Seed: a.Seed, Area: float64(len(a.ground.feet)) * a.ground.cellSize * a.ground.cellSize, ground: a.ground}
	for _, profile := range a.Profiles {
		r.Profiles = append(r.Profiles, &Result{Profile: profile, visits: make([]int, len(a.ground.feet)), faults: make([]int, len(a.ground.feet))})
	}
	return r
}

func count(counter *int, happened bool) {
	if happened {
		*counter++
	}
}

// extend returns the length of a run of frames after one more frame.
func extend(run int, goesOn bool) int {
	if goesOn {
		return run + 1
	}
	return 0
}

func (r *Result) tally(g *ground, w *walked) {
	number, p, frames, cutRun := w.number, &w.plan, w.frames, 0
	r.Comfort.tally(w.reference)
	worst, run, faults := Spot{walk: number}, 0, 0
	for i, f := range frames {
		if !f.seen {
			continue
		}
		popped, through := f.jump > popLength, f.Clipped || f.Behind
		r.Frames++
		count(&r.Crossed, f.Crossed)
		cutRun = extend(cutRun, f.ChestCut)
		r.LongestCut = max(r.LongestCut, float64(cutRun)/hz)
		count(&r.Clipped, f.Clipped)
		count(&r.Behind, f.Behind)
		count(&r.hidden, f.Hidden)
		count(&r.noSpace, f.NoSpace)
		count(&r.Pops, popped && !p.shots)
		count(&r.PopsInShots, popped && p.shots)
		if !p.shots {
			r.plainFrames, r.micrometres = r.plainFrames+1, r.micrometres+int64(math.Round(f.length*1e6))
		}
		if cell := g.find(f.feet); cell >= 0 {
			r.visits[cell]++
			count(&r.faults[cell], popped || through)
		}
		count(&faults, popped || through)
		if run++; !through {
			run = 0
		}
		// Any frame through a wall is worse than any pop.
		if severity := max(f.jump, float64(min(run, 1)*(1000+run))); severity > max(worst.severity, popLength) {
			worst.Feet, worst.Tick, worst.severity = f.feet, setupTicks+i+1, severity
			worst.Fault = fmt.Sprintf("a pop of %.1f m", f.jump)
			if through {
				worst.Fault = fmt.Sprintf("in or behind a wall for %d frames", run)
			}
		}
	}
	if !p.shots && (faults > r.mostFaults || faults == r.mostFaults && number < r.hardest) {
		r.hardest, r.mostFaults = number, faults
	}
	if worst.severity > 0 {
		r.Worst = append(r.Worst, worst)
	}
}

func (r *Report) finish(a *auditor) error {
	for i, result := range r.Profiles {
		result.finish(a, i)
		p := a.plan(r.Profiles[0].hardest, i)
		frames, err := a.walk(&p, result.Profile, true)
		if err != nil {
			return err
		}
		r.plot = append(r.plot, frames)
	}
	return nil
}

func (r *Result) finish(a *auditor, profile int) {
	r.Comfort.finish(a.lenses[profile])
	plain := float64(max(r.plainFrames, 1))
	r.NoSpace, r.Hidden = float64(r.noSpace)/hz, float64(r.hidden)/hz
	r.MeanLength, r.PopsPerMinute = float64(r.micrometres)/1e6/plain, float64(r.Pops)*60*hz/plain
	visited := 0
	for _, visits := range r.visits {
		count(&visited, visits > 0)
	}
	r.Coverage = float64(visited) / float64(len(r.visits))

	slices.SortFunc(r.Worst, func(a, b Spot) int { return cmp.Or(cmp.Compare(b.severity, a.severity), cmp.Compare(a.walk, b.walk)) })
	kept := []Spot{}
	for _, spot := range r.Worst {
		if len(kept) < worstKept && !slices.ContainsFunc(kept, func(s Spot) bool { return s.Feet.Sub(spot.Feet).Len() < spotRadius }) {
			p := a.plan(spot.walk, profile)
			spot.Script = p.script(spot.Tick - setupTicks)
			kept = append(kept, spot)
		}
	}
	r.Worst = kept
}

var columns = []string{"profile", "frames", "clipped", "behind wall", "pops", "pops/min", "no space", "hidden", "mean length", "covered", "crossed", "longest cut", "crowded", "out of frame", "lurches/min", "rushes/min", "drift", "distance"}

// Cells returns the result as a row of the table.
func (r *Result) Cells() []string {
	return []string{
		r.Profile, fmt.Sprint(r.Frames), fmt.Sprint(r.Clipped), fmt.Sprint(r.Behind), fmt.Sprint(r.Pops), fmt.Sprintf("%.1f", r.PopsPerMinute),
		fmt.Sprintf("%.1f s", r.NoSpace), fmt.Sprintf("%.1f s", r.Hidden), fmt.Sprintf("%.2f m", r.MeanLength), fmt.Sprintf("%.0f%%", 100*r.Coverage),
		fmt.Sprint(r.Crossed), fmt.Sprintf("%.2f s", r.LongestCut), fmt.Sprintf("%.1f%%", 100*r.Crowded), fmt.Sprintf("%.1f%%", 100*r.OutOfFrame),
		fmt.Sprintf("%.1f", r.LurchesPerMinute), fmt.Sprintf("%.1f", r.RushesPerMinute), fmt.Sprintf("%.1f°", r.MeanDrift), fmt.Sprintf("%.2f m", r.MeanDistance),
	}
}

// WriteTable prints a row for each profile.
func (r *Report) WriteTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintf(table, "%s: %.0f m² reachable, seed %d\n", r.Level, r.Area, r.Seed)
	rows := [][]string{columns}
	for _, result := range r.Profiles {
		rows = append(rows, result.Cells())
	}
	for _, row := range rows {
		for _, cell := range row {
			_, _ = fmt.Fprint(table, cell, "\t")
		}
		_, _ = fmt.Fprintln(table)
	}
	return table.Flush()
}
