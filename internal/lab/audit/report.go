package audit

import (
	"slices"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// Report is the outcome of an audit.
type Report struct {
	Level     string    `json:"level"`
	Seed      uint64    `json:"seed"`
	Area      float64   `json:"reachable_square_metres"`
	Unreached float64   `json:"unreached_square_metres"`
	Seen      float64   `json:"seen_share"` // of both together, by the profile that saw least
	OpenLeft  bool      `json:"open_ground_left_out"`
	CutShort  bool      `json:"exploring_cut_short"`
	Warning   string    `json:"warning,omitempty"`      // that little was seen, and why
	Best      string    `json:"best_profile,omitempty"` // none if too little was seen
	Profiles  []*Result `json:"profiles"`
	MendFirst []Place   `json:"mend_first"` // under the profile that does best, the worst first
	Against   *Changes  `json:"against,omitempty"`

	ground  *ground
	bounded bool
	world   *collide.World // and what is still in it, to draw walls
	still   qcam.Filter
	plot    [][]frame // one walk, under each profile
}

// Result is one profile's figures. Pops, length and comfort are of the plain restless
// walks alone, since aiming and locking on change the arm and the path on purpose.
type Result struct {
	Profile       string  `json:"profile"`
	Frames        int     `json:"frames"`
	Clipped       int     `json:"clipped_frames"`
	Behind        int     `json:"frames_behind_wall"`
	Crossed       int     `json:"frames_crossed"` // under a profile that lets slim things cross
	LongestCut    float64 `json:"longest_chest_cut_seconds"`
	Pops          int     `json:"pops"`
	PopsPerMinute float64 `json:"pops_per_minute"`
	PopsInShots   int     `json:"pops_while_using_shots"`
	NoSpace       float64 `json:"no_clear_space_seconds"`
	Hidden        float64 `json:"player_hidden_seconds"`
	MeanLength    float64 `json:"mean_length"`
	Coverage      float64 `json:"coverage"` // the share of the reachable cells that restless bots stood in
	Comfort
	Errands Errands `json:"errands"`
	Worst   []Spot  `json:"worst"`

	StandardErrors map[string]float64 `json:"standard_errors"`          // by key, of the figures that are means over the plain walks
	NotApplicable  []string           `json:"not_applicable,omitempty"` // the keys of figures that mean nothing for the profile, and are 0

	plainFrames, noSpace, hidden int
	length                       millionths
	spread                       spread
	hardest, mostFaults          int          // the plain walk with the most faults, to plot
	visits                       []int        // by cell
	faults                       [kinds][]int // frames, by kind and cell
}

func newReport(a *auditor) *Report {
	g := a.ground
	r := &Report{
		Level: a.Scene.Name, Seed: a.Seed, Area: g.area(len(g.feet)), Unreached: g.area(len(g.unreached.feet)),
		OpenLeft: g.openLeft, CutShort: g.cutShort, ground: g, bounded: a.Bounds != nil,
	}
	for _, profile := range a.Profiles {
		result := &Result{Profile: profile, visits: make([]int, len(g.feet))}
		for k := range result.faults {
			result.faults[k] = make([]int, len(g.feet))
		}
		r.Profiles = append(r.Profiles, result)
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

func (r *Result) tallySafety(frames []frame) {
	cutRun := 0
	for i := range frames {
		f := &frames[i]
		cutRun = extend(cutRun, f.ChestCut)
		if !f.seen {
			continue
		}
		r.Frames++
		r.LongestCut = max(r.LongestCut, float64(cutRun)/hz)
		count(&r.Clipped, f.Clipped)
		count(&r.Behind, f.Behind)
		count(&r.Crossed, f.Crossed)
		count(&r.hidden, f.Hidden)
		count(&r.noSpace, f.NoSpace)
	}
}

func (r *Result) tally(g *ground, w *walked) {
	r.tallySafety(w.frames)
	if w.plan.errand {
		r.Errands.tally(w.frames)
		r.locate(g, w, kindWall)
		return
	}
	faults, plain := 0, !w.plan.shots
	for i := range w.frames {
		f := &w.frames[i]
		if !f.seen {
			continue
		}
		count(&r.Pops, f.popped() && plain)
		count(&r.PopsInShots, f.popped() && !plain)
		count(&faults, f.popped() || f.throughWall())
		if plain {
			r.plainFrames++
			r.length.add(f.length)
		}
		if cell := g.find(f.feet); cell >= 0 {
			r.visits[cell]++
		}
	}
	if plain && (faults > r.mostFaults || faults == r.mostFaults && w.number < r.hardest) {
		r.hardest, r.mostFaults = w.number, faults
	}
	r.Comfort.tally(w.reference)
	r.spread.tally(w.reference)
	for k := range kinds {
		r.locate(g, w, k)
	}
}

func (r *Report) finish(a *auditor) error {
	r.Seen = 1
	for i, result := range r.Profiles {
		result.finishFigures(a.lenses[i])
		r.Seen = min(r.Seen, result.Coverage*r.Area/(r.Area+r.Unreached))
		p := a.plan(r.Profiles[0].hardest, i)
		frames, err := a.walk(&p, result.Profile, false)
		if err != nil {
			return err
		}
		r.plot = append(r.plot, frames)
	}
	r.Warning = r.warning()
	best := slices.MinFunc(r.Profiles, compareResults)
	if !r.Blind() {
		r.Best = best.Profile
	}
	return r.findSpots(a, best)
}

// findSpots says where the faults are, and what has changed. It alters no figure.
func (r *Report) findSpots(a *auditor, best *Result) (err error) {
	if !a.Brief {
		r.MendFirst, err = a.rank(best, slices.Index(r.Profiles, best))
	}
	for i, result := range r.Profiles {
		result.keepWorst(a, i)
	}
	if err != nil || a.Brief {
		return err
	}
	if err = a.replayAll(r); err == nil && a.Against != nil {
		r.Against, err = a.compare(r)
	}
	return err
}

func (r *Result) finishFigures(l lens) {
	plain := float64(max(r.plainFrames, 1))
	r.finish(l)
	r.Errands.finish(l)
	r.StandardErrors = r.spread.standardErrors()
	r.NoSpace, r.Hidden = float64(r.noSpace)/hz, float64(r.hidden)/hz
	r.MeanLength, r.PopsPerMinute = r.length.over(plain), float64(r.Pops)*60*hz/plain
	visited := 0
	for _, visits := range r.visits {
		count(&visited, visits > 0)
	}
	r.Coverage = float64(visited) / float64(len(r.visits))
	if l.distant {
		r.leaveOutArm()
	}
}
