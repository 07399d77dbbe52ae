package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	mendKept     = 3
	usualSeconds = 600 // of an audit, for which the rounds are given
)

// round is how many of the worst places go on, and how many walks each has had by its end.
type round struct{ places, walks int }

var usualRounds = [...]round{{96, 3}, {24, 8}, {10, 16}, {5, 32}}

// rounds returns rounds that take about twice as long as one profile's walks do.
func (a *auditor) rounds() (rounds [len(usualRounds)]round) {
	scale := math.Sqrt(a.Seconds / usualSeconds)
	for i, usual := range usualRounds {
		rounds[i] = round{max(int(scale*float64(usual.places)), mendKept), max(int(math.Round(scale*float64(usual.walks))), 1)}
	}
	return rounds
}

// shareProgress gives the rounds as much of the progress as one profile's walks have.
func (a *auditor) shareProgress() {
	whole, parts := a.Progress, float64(len(a.Profiles)+1)
	walks, last := 0, round{}
	for _, r := range a.rounds() {
		walks, last = walks+r.places*(r.walks-last.walks), r
	}
	var done atomic.Int64
	a.Progress = func(share float64) { whole(share * (parts - 1) / parts) }
	a.rewalked = func() { whole((parts - 1 + min(float64(done.Add(1))/float64(walks), 1)) / parts) }
}

// Place is somewhere to mend. Its spot is the worst moment there of its main cause.
type Place struct {
	Spot
	Profile string     `json:"profile"`
	Middle  mgl64.Vec3 `json:"middle"`
	Walks   int        `json:"walks"`
	Spoiled float64    `json:"spoiled_share"` // of the time there, by any fault
	Cause   string     `json:"cause"`
	Advice  string     `json:"advice"`
}

// rank finds the places to mend first under one profile. It walks the suspects again, and the worst of them again.
// The result must still have the spots of all its walks.
func (a *auditor) rank(result *Result, profile int) ([]Place, error) {
	rounds := a.rounds()
	ranked := a.suspects(result, profile, rounds[0].places)
	for _, r := range rounds {
		going := ranked[:min(r.places, len(ranked))]
		if err := a.rewalk(going, r.walks, profile, result.showsPlayer()); err != nil {
			return nil, err
		}
		slices.SortStableFunc(going, func(a, b *area) int {
			return cmp.Or(trueFirst(a.inWalls(), b.inWalls()), cmp.Compare(b.trouble(), a.trouble()), cmp.Compare(a.number, b.number))
		})
	}
	places := []Place{}
	for _, p := range ranked {
		spot := p.worst[p.cause()]
		repeats := slices.ContainsFunc(places, func(other Place) bool { return spot.Feet.Sub(other.Feet).Len() < a.ground.placeRadius() })
		if len(places) < mendKept && spot.size > 0 && !repeats {
			places = append(places, Place{spot.described(), result.Profile, p.middle, p.walks, p.trouble(), p.describe(), kindTable[spot.kind].advice})
		}
	}
	return places, nil
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// suspects returns places in which the camera went into a wall, and then in turn
// those with the most faults and the tightest, to which no bot may have come.
func (a *auditor) suspects(result *Result, profile, most int) (suspects []*area) {
	tightest, faults := a.areas(), map[*area]int{}
	for _, spot := range result.Worst {
		if spot.kind != kindWall {
			continue
		}
		slices.MinFunc(tightest, func(a, b *area) int {
			return cmp.Compare(a.middle.Sub(spot.Feet).LenSqr(), b.middle.Sub(spot.Feet).LenSqr())
		}).offer(spot.planned(a, profile))
	}
	for _, p := range tightest {
		for _, cell := range p.cells {
			faults[p] += result.allFaults(cell)
		}
	}
	faultiest := slices.Clone(tightest)
	slices.SortStableFunc(faultiest, func(a, b *area) int {
		return cmp.Or(trueFirst(a.inWalls(), b.inWalls()), cmp.Compare(faults[b], faults[a]))
	})
	for i := range tightest {
		for _, p := range [2]*area{faultiest[i], tightest[i]} {
			if len(suspects) < most && !slices.Contains(suspects, p) {
				suspects = append(suspects, p)
			}
		}
	}
	return suspects
}

// describe words a place's main cause, and how much of the time it is spoiled.
func (p *area) describe() string {
	k := p.cause()
	if p.spoiled[k] == 0 { // only the audit's own walks met it
		return kindTable[k].cause + ", rarely"
	}
	text := fmt.Sprintf("%s for %s of the time", kindTable[k].cause, percent(p.share(k)))
	if all := percent(p.trouble()); all != percent(p.share(k)) {
		text += fmt.Sprintf(" (%s with other faults)", all)
	}
	return text
}

func (r *Result) allFaults(cell int) (sum int) {
	for k := range kinds {
		sum += r.faults[k][cell]
	}
	return sum
}
