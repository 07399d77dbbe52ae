package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	worstKept  = 8
	spotRadius = 4 // metres: two faults nearer than this are one spot
)

// kind is a kind of fault. The worst comes first.
type kind int

const (
	kindWall kind = iota
	kindPop
	kindOutOfFrame
	kindCrowded
	kindLurch
	kinds
)

var kindTable = [kinds]struct {
	key, label, cause, advice string
	shows                     func(*frame) bool
	size                      func(f *frame, run int) float64 // of the fault, after a run of frames that show it
	format                    string                          // of the size
	comfort                   bool                            // it is measured through the reference lens
	spoils                    int                             // frames, from the one that shows it
}{
	{"wall", "In walls", "the camera is in or behind a wall", "Use a profile with a guard, or give the camera more room.", (*frame).throughWall,
		func(_ *frame, run int) float64 { return float64(run) }, "in or behind a wall for %.0f frames", false, 1},
	{"pop", "Pops", "pops jolt the view", "Something cuts the arm suddenly. If it is small, mark it to fade.", (*frame).popped,
		func(f *frame, _ int) float64 { return f.jump }, "a pop of %.1f m", false, joltTicks},
	{"out_of_frame", "Out of frame", "the player is out of frame", "Leave more room behind the player, or add a camera zone.", func(f *frame) bool { return f.offScreen },
		runSeconds, "the player is out of frame for %.2f s", true, 1},
	{"crowded", "Crowded", "the camera is crowded against the player", "Widen the place or raise its ceiling, or add a camera zone.", (*frame).crowded,
		runSeconds, "the eye is within 1 m of the chest for %.2f s", true, 1},
	{"lurch", "Lurches", "lurches jolt the view", "Round off the corner, or mark small things here to fade.", (*frame).lurched,
		func(f *frame, _ int) float64 { return math.Exp(math.Abs(f.growth)) }, "a lurch: the player's size changes %.2f times in a tick", true, joltTicks},
}

func runSeconds(_ *frame, run int) float64 { return float64(run) / hz }

// Spot is the worst frame of one kind in one walk.
type Spot struct {
	Kind   string     `json:"kind"`
	Fault  string     `json:"fault"`
	Shots  bool       `json:"while_using_shots"`
	Feet   mgl64.Vec3 `json:"feet"`
	Tick   int        `json:"tick"`   // the last of its script
	Script string     `json:"script"` // ends on the fault

	Blocker   string      `json:"blocker"`              // the name of what is in the way, or "" if nothing is
	BlockerAt *mgl64.Vec3 `json:"blocker_at,omitempty"` // the point of it that the camera meets

	kind    kind
	walk    int
	size    float64
	plan    *plan  // of that walk
	picture []byte // a PNG file
}

// compareSpots puts the worse of two spots of one kind first.
func compareSpots(a, b Spot) int {
	return cmp.Or(cmp.Compare(b.size, a.size), cmp.Compare(a.walk, b.walk), cmp.Compare(a.Tick, b.Tick))
}

// locate adds one walk's faults of one kind to the map, and the worst of them to the spots.
func (r *Result) locate(g *ground, w *walked, k kind) {
	about, frames := &kindTable[k], w.frames
	if about.comfort {
		frames = w.reference
	}
	worst, run := Spot{Kind: about.key, Shots: w.plan.shots, kind: k, walk: w.number}, 0
	for i := range frames {
		f := &frames[i]
		run = extend(run, about.shows(f) && !f.fell)
		if run == 0 {
			continue
		}
		if cell := g.find(f.feet); cell >= 0 {
			r.faults[k][cell]++
		}
		if size := about.size(f, run); size > worst.size {
			worst.Feet, worst.Tick, worst.size = f.feet, setupTicks+i+1, size
		}
	}
	if worst.size > 0 {
		r.Worst = append(r.Worst, worst)
	}
}

// keepWorst takes the worst spot of each kind in turn, so that a common kind hides no other.
func (r *Result) keepWorst(a *auditor, profile int) {
	all, kept := r.Worst, []Spot{}
	slices.SortFunc(all, compareSpots)
	for turn := 0; turn < worstKept*int(kinds) && len(kept) < worstKept; turn++ {
		k := kind(turn) % kinds
		next := slices.IndexFunc(all, func(spot Spot) bool {
			return spot.kind == k && !slices.ContainsFunc(kept, spot.near)
		})
		if next < 0 && turn < int(kinds) { // a kind is listed once even if it only happens beside another
			next = slices.IndexFunc(all, func(spot Spot) bool { return spot.kind == k })
		}
		if next >= 0 {
			kept = append(kept, all[next].planned(a, profile).described())
		}
	}
	slices.SortStableFunc(kept, func(a, b Spot) int { return cmp.Compare(a.kind, b.kind) })
	r.Worst = kept
}

func (s Spot) near(other Spot) bool { return s.Feet.Sub(other.Feet).Len() < spotRadius }

// planned returns a spot of the audit's own walks with the plan that leads to it.
func (s Spot) planned(a *auditor, profile int) Spot {
	p := a.plan(s.walk, profile)
	if kindTable[s.kind].comfort {
		p = p.through(a.lenses[profile])
	}
	s.plan = &p
	return s
}

func (s Spot) described() Spot {
	s.Script, s.Fault = s.plan.script(s.Tick-setupTicks), fmt.Sprintf(kindTable[s.kind].format, s.size)
	if s.plan.errand {
		s.Fault += ", on an errand"
	}
	if s.Shots {
		s.Fault += ", while using shots"
	}
	return s
}
