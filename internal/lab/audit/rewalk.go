package audit

import (
	"math"
	"math/rand/v2"
	"sync"
)

const (
	rewalkTicks  = 4 * hz // short, so that the bot stays in its place
	settlingTick = hz / 2 // until which the view is still that of the cut at the start
	joltTicks    = hz / 4 // for which a pop or a lurch spoils the view
)

// causes are the kinds in the order that they are blamed for a frame that shows several.
// A crowded player is often out of frame too, and it is the crowding that must be mended.
var causes = [kinds]kind{kindWall, kindCrowded, kindOutOfFrame, kindPop, kindLurch}

// replan returns one of a place's own walks. It depends on the place and not on the
// audit's seed, so every run that suspects a place measures it in the same way.
func (a *auditor) replan(p *area, number, profile int) plan {
	column := a.ground.column(p.middle)
	seed := uint64(column[0])<<32 ^ uint64(uint32(column[1]))
	start := p.starts[rand.New(rand.NewPCG(uint64(number), seed)).IntN(len(p.starts))]
	made := newPlan(seed, number, a.ground.feet[start], a.Size, false).through(a.lenses[profile])
	left := rewalkTicks
	for i := range made.legs {
		made.legs[i].ticks = min(made.legs[i].ticks, left)
		left -= made.legs[i].ticks
	}
	return made
}

// rewalk walks each place until it has had a number of walks.
func (a *auditor) rewalk(areas []*area, walks, profile int, showsPlayer bool) error {
	type job struct {
		*area
		number int
	}
	var jobs []job
	for _, p := range areas {
		for ; p.walks < walks && len(p.starts) > 0; p.walks++ {
			jobs = append(jobs, job{p, p.walks})
		}
	}
	var tallying sync.Mutex
	return onAllCores(len(jobs), func(i int) error {
		defer a.rewalked()
		w := &walked{number: jobs[i].number, plan: a.replan(jobs[i].area, jobs[i].number, profile)}
		frames, err := a.walk(&w.plan, a.Profiles[profile], true)
		w.frames = frames
		tallying.Lock()
		defer tallying.Unlock()
		jobs[i].tally(a.ground, w, showsPlayer)
		return err
	})
}

// tally gives each spoiled frame in the place to one cause. For a camera at the player's eyes, only walls count.
func (p *area) tally(g *ground, w *walked, showsPlayer bool) {
	var runs, lasts [kinds]int // frames for which each kind has shown, and for which it still spoils the view
	for i := range w.frames {
		f := &w.frames[i]
		counts := f.seen && !f.fell && p.holds(g, f.feet)
		blamed := i < settlingTick || !counts
		count(&p.frames, !blamed)
		for _, k := range causes {
			about := &kindTable[k]
			runs[k] = extend(runs[k], counts && i >= settlingTick && about.shows(f) && (showsPlayer || k == kindWall))
			lasts[k]--
			if runs[k] > 0 {
				lasts[k] = about.spoils
				p.offer(Spot{Kind: about.key, Feet: f.feet, Tick: setupTicks + i + 1, kind: k, walk: w.number, size: about.size(f, runs[k]), plan: &w.plan})
			}
			if lasts[k] > 0 && !blamed {
				p.spoiled[k]++
				blamed = true
			}
		}
	}
}

// offer keeps a spot if it is the worst of its kind here.
func (p *area) offer(spot Spot) {
	if worst := &p.worst[spot.kind]; compareSpots(spot, *worst) < 0 {
		*worst = spot
	}
}

// share is the share of the time in the place that a kind spoils. So that a few
// frames cannot rank a ledge first, the bots count as staying a quarter of their time.
func (p *area) share(k kind) float64 {
	return float64(p.spoiled[k]) / math.Max(float64(p.frames), float64(max(p.walks, 1)*rewalkTicks)/4)
}

func (p *area) trouble() (share float64) {
	for k := range kinds {
		share += p.share(k)
	}
	return share
}

func (p *area) inWalls() bool { return p.worst[kindWall].size > 0 }

// cause is a wall if the camera ever went into one here, or else what spoils the most frames.
func (p *area) cause() kind {
	most := kindWall
	for _, k := range causes {
		if !p.inWalls() && p.spoiled[k] > p.spoiled[most] {
			most = k
		}
	}
	return most
}
