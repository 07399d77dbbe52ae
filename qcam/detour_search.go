package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The weights of a goal's cost. Angles count in units of 60°.
const (
	sideCost, riseCost = 1, 0.75 // for the square of the swing
	leavingCost        = 0.1     // for the swing itself, so that a small gain does not leave the chosen direction
	movingCost         = 0.3     // for the square of the way from where the arm is
	waveringCost       = 0.4     // and from the last goal
	crowdingCost       = 3       // at each moment, for the square of the logarithm of the room that is lacking
	lurchCost          = 2.6     // at the first moment, for the logarithm of what the arm cannot pull in by then
	laterLurch         = 0.75    // what each later moment multiplies that by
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
	detour  *Detour
	lengths [len(planMoments)]float64 // the shortest that the arm can be at each moment
	best    mgl64.Vec2
	least   float64
}

// improve returns a better goal, if it finds one among those that dt gives it time to try.
func (p *plan) improve(d *Detour, dt float64) mgl64.Vec2 {
	const triesASecond, mostHaste = 240, 3 // it tries up to three times as many while the cost is high
	s := search{plan: p, detour: d, best: p.limited(d.goal)}
	for i := range s.lengths {
		if !p.instant {
			s.lengths[i] = min(p.config.shrunk(d.zoom.length, p.moments[i].time), p.full)
		}
	}
	s.least = s.cost(s.best, math.Inf(1))
	if s.least < tiny {
		return s.best
	}
	if !s.try(p.limited(mgl64.Vec2{}), s.least) {
		s.tryClearGain(s.best.Mul(0.7))
	}
	first := int(d.tried)
	d.tried += min(triesASecond*min(1+s.least, mostHaste)*dt, float64(2*len(steps)))
	for i := first; i < int(d.tried); i++ {
		s.tryClearGain(s.best.Add(steps[uint(i)%uint(len(steps))]))
	}
	d.tried = math.Mod(d.tried, float64(len(steps)))
	return s.best
}

// tryClearGain takes a goal only if it is clearly better, so that the arm settles and does not hunt between two.
func (s *search) tryClearGain(goal mgl64.Vec2) {
	const share, least = 0.05, 0.015
	s.try(s.limited(goal), s.least*(1-share)-least)
}

// try takes a goal if it costs less than a limit.
func (s *search) try(goal mgl64.Vec2, limit float64) bool {
	if goal == s.best {
		return false
	}
	cost := s.cost(goal, limit)
	if cost < limit {
		s.best, s.least = goal, cost
	}
	return cost < limit
}

// cost says how bad a goal is: for leaving the chosen direction, for crowding the
// target, and for meeting a wall sooner than the arm can shorten. It stops counting at limit.
func (s *search) cost(goal mgl64.Vec2, limit float64) float64 {
	const unit, shortest = 60, 0.05 // degrees; metres
	d := s.detour
	squares := sideCost*goal[0]*goal[0] + riseCost*goal[1]*goal[1] + movingCost*goal.Sub(d.swing.angle).LenSqr() + waveringCost*goal.Sub(d.goal).LenSqr()
	cost := squares/(unit*unit) + leavingCost*goal.Len()/unit
	for i := len(s.moments) - 1; i >= 0 && cost < limit; i-- { // the last moment tells goals apart soonest
		free := max(s.scenery.reach(s.armAt(&s.moments[i], d.swing, goal, max(s.room, s.lengths[i]))), shortest)
		if free < s.room {
			lacking := math.Log(s.room / free)
			cost += crowdingCost * lacking * lacking
		}
		if free < s.lengths[i] {
			cost += lurchCost * math.Pow(laterLurch, float64(i)) * math.Log(s.lengths[i]/free)
		}
	}
	return cost
}
