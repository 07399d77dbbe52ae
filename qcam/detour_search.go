package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// steps are the changes to the goal that are tried in turn, in degrees of slide and rise.
var steps = [...]mgl64.Vec2{
	{12, 0}, {-12, 0}, {0, 10}, {35, 0}, {-35, 0}, {0, 30},
	{4, 0}, {-4, 0}, {0, -10}, {80, 0}, {-80, 0}, {0, 70},
	{15, 12}, {-15, 12}, {0, 3}, {35, 30}, {-35, 30}, {0, -30},
}

// search looks for the goal of least cost.
type search struct {
	*plan
	detour   *Detour
	lengths  [len(planMoments)]float64 // the shortest that the arm can be at each moment
	wavering float64                   // the weight of the way from the last goal
	best     mgl64.Vec2
	least    float64
}

// A goal is clearly better if it saves this share of the cost, and this much more.
const clearShare, clearAmount = 0.025, 0.015

// improve returns a better goal, if it finds one among those that dt gives it time to try.
func (p *plan) improve(d *Detour, dt float64) mgl64.Vec2 {
	const triesASecond, mostHaste = 300, 3 // it tries up to three times as many while the cost is high
	s := search{plan: p, detour: d, best: p.limited(d.goal), wavering: homewardCost}
	for i := range s.lengths {
		if !p.instant {
			s.lengths[i] = min(p.config.shrunk(d.zoom.length, p.moments[i].time), p.full)
		}
	}
	d.stays = false
	s.least = s.cost(s.best, math.Inf(1))
	if s.least < tiny {
		return s.best
	}
	if !s.try(mgl64.Vec2{}, s.least) {
		s.tryClearGain(s.best.Mul(0.7))
	}
	s.wavering = waveringCost
	first := int(d.tried)
	d.tried += min(triesASecond*min(1+s.least, mostHaste)*dt, float64(2*len(steps)))
	for i := first; i < int(d.tried); i++ {
		s.step(steps[uint(i)%uint(len(steps))])
	}
	d.tried = math.Mod(d.tried, float64(len(steps)))
	return s.best
}

// step tries a change to the best goal. With nothing to choose between the sides, it takes the right one at every frame rate.
func (s *search) step(change mgl64.Vec2) {
	before := s.best
	s.tryClearGain(before.Add(change))
	if before[0] >= 0 && s.best[0] < 0 {
		s.try(mgl64.Vec2{-s.best[0], s.best[1]}, s.least*(1+clearShare))
	}
}

// tryClearGain takes a goal only if it is clearly better, so that the arm settles and does not hunt between two.
func (s *search) tryClearGain(goal mgl64.Vec2) {
	s.try(s.limited(goal), s.least*(1-clearShare)-clearAmount)
}

// try takes a goal if it costs less than a limit, unless it eases back into something that is about to come again.
func (s *search) try(goal mgl64.Vec2, limit float64) bool {
	if goal == s.best {
		return false
	}
	cost := s.cost(goal, limit)
	if !(cost < limit) {
		return false
	}
	if length := s.detour.zoom.length; goal.Len() < s.best.Len() && s.comesBack(goal, length) && !s.comesBack(s.best, length) {
		s.detour.stays = true
		return false
	}
	s.best, s.least = goal, cost
	return true
}
