package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The weights of a goal's cost, found by auditing real levels. Angles count in units of 60°.
const (
	costUnit = 60 // degrees

	// For where the eye goes.
	sideCost, riseCost = 0.4, 0.28 // the square of the swing
	leavingCost        = 0.04      // the swing itself, so that a small gain does not leave the chosen direction
	movingCost         = 0.18      // the square of the way from where the arm is
	waveringCost       = 0.65      // and from the last goal
	homewardCost       = 0.02      // in place of that on the way back: with movingCost it is below riseCost, so an open way is always taken
	crossingCost       = 0.35      // changing sides
	fightRiseCost      = 2         // rising while locked on, since two fighters are best seen from the side

	// For what the arm meets, at each moment.
	crowdingCost = 1.3  // the square of the logarithm of the room that is lacking
	closeCost    = 14   // the logarithm of what is lacking of closeLength
	mostClose    = 0.35 // the most that this logarithm counts for
	lurchCost    = 3.8  // the logarithm of what the arm cannot pull in by then

	// For how the view must turn.
	turnCost    = 0.16 // the turn itself
	newTurnCost = 2.4  // what it adds to the present one
	nodCost     = 1.3  // beginning one
	lostCost    = 150  // what it cannot turn, so that the chest leaves the screen
)

// cost says how bad a goal is. It stops counting at limit.
func (s *search) cost(goal mgl64.Vec2, limit float64) float64 {
	cost := s.swingCost(goal)
	if cost < limit && goal != (mgl64.Vec2{}) && works(&s.camera.InFrame) {
		cost += s.viewCost(goal)
	}
	for i := len(s.moments) - 1; i >= 0 && cost < limit; i-- { // the last moment tells goals apart soonest
		cost += s.momentCost(goal, i)
	}
	return cost
}

func (s *search) swingCost(goal mgl64.Vec2) float64 {
	const wellAside = 10 // degrees
	now := s.detour.swing.angle
	squares := sideCost*goal[0]*goal[0] + riseCost*goal[1]*goal[1] + movingCost*goal.Sub(now).LenSqr() + s.wavering*goal.Sub(s.detour.goal).LenSqr()
	cost := squares/(costUnit*costUnit) + leavingCost*goal.Len()/costUnit
	if goal[0]*now[0] < 0 {
		cost += crossingCost * smoothstep(math.Abs(now[0])/wellAside)
	}
	if s.camera.Locked != 0 {
		cost += fightRiseCost * math.Abs(goal[1]) / costUnit
	}
	return cost
}

func (s *search) momentCost(goal mgl64.Vec2, i int) (cost float64) {
	const shortest = 0.05 // metres
	size := s.camera.Context.size
	free := max(s.scenery.reach(s.armAt(&s.moments[i], s.detour.swing, goal, max(s.room, s.lengths[i]))), shortest*size)
	if free < s.room {
		lacking := math.Log(s.room / free)
		cost += crowdingCost*lacking*lacking + closeCost*clamp(math.Log(min(closeLength*size, s.room)/free), 0, mostClose)
	}
	if free < s.lengths[i] {
		cost += lurchCost * math.Log(s.lengths[i]/free)
	}
	return cost
}

// viewCost is for the turn that would keep the chest on screen. Yaw counts for more, since walking does not follow it; a fight is steered by the enemy.
func (s *search) viewCost(goal mgl64.Vec2) (cost float64) {
	const noticed = 11 // degrees
	c, weights := s.camera, mgl64.Vec2{1.5, 1}
	if c.Locked != 0 {
		weights = mgl64.Vec2{0.3, 3}
	}
	w := c.heldByHand(s.windowFor(s.widening(s.lengths[len(s.lengths)-1]), goal))
	needed := w.turnToward(s.chestFrom(goal))
	for i, turn := range w.limited(needed) {
		now := c.InFrame.State.turn[i]
		begun := smoothstep(pastWay(turn, now)/noticed) * (1 - smoothstep(math.Abs(now)/noticed))
		cost += weights[i] * ((turnCost*math.Abs(turn)+newTurnCost*pastWay(turn, now))/costUnit + nodCost*begun)
		cost += lostCost * pastWay(needed[i], turn) / costUnit
	}
	return cost
}

// pastWay returns how far x lies outside the stretch from 0 to end.
func pastWay(x, end float64) float64 { return math.Abs(x - clamp(x, min(end, 0), max(end, 0))) }
