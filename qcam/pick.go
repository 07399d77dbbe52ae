package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// PickEnemy returns the index of the best enemy to lock on to: on screen, in
// range, in sight of anchor or of the view's eye, and nearest to the middle of
// the view and to the player. It returns −1 if there is none.
func PickEnemy(c LockOnConfig, view View, anchor mgl64.Vec3, enemies []Enemy, scenery Scenery) int {
	return pickEnemy(c, view, anchor, candidates{enemies, &frame{}}, scenery)
}

// candidates is a list of enemies, and the frame that converts them.
type candidates struct {
	list  []Enemy
	frame *frame
}

func pickEnemy(c LockOnConfig, view View, anchor mgl64.Vec3, enemies candidates, scenery Scenery) int {
	return bestEnemy(c, anchor, &view.Position, enemies, scenery, func(e Enemy) float64 {
		at, inFront := view.Project(e.nearPart(anchor))
		if !inFront || math.Abs(at[0]) > 1 || math.Abs(at[1]) > 1 {
			return math.Inf(1)
		}
		return math.Abs(at[0]) + distance(anchor, e.Position)/c.Range
	})
}

// NextEnemy returns the index of the enemy in sight that is next to the right of
// the point from, for a positive side, or to its left. It returns −1 if there is none.
func NextEnemy(c LockOnConfig, from mgl64.Vec3, side int, anchor mgl64.Vec3, enemies []Enemy, scenery Scenery) int {
	return nextEnemy(c, from, side, anchor, nil, candidates{enemies, &frame{}}, scenery)
}

func nextEnemy(c LockOnConfig, from mgl64.Vec3, side int, anchor mgl64.Vec3, eye *mgl64.Vec3, enemies candidates, scenery Scenery) int {
	const widest = 120 // degrees
	bearing := AnglesToward(from.Sub(anchor)).Yaw
	return bestEnemy(c, anchor, eye, enemies, scenery, func(e Enemy) float64 {
		turn := float64(side) * wrapDegrees(bearing-AnglesToward(e.Position.Sub(anchor)).Yaw)
		if e.Position == from || turn < 0 || turn > widest {
			return math.Inf(1)
		}
		return turn
	})
}

// bestEnemy returns the cheapest enemy in range that the anchor sees, or the eye if there is one.
func bestEnemy(c LockOnConfig, anchor mgl64.Vec3, eye *mgl64.Vec3, enemies candidates, scenery Scenery, cost func(Enemy) float64) int {
	best, least := -1, math.Inf(1)
	for i := range enemies.list {
		e := enemies.frame.enemyIn(enemies.list[i])
		price := cost(e)
		if price < least && distance(anchor, e.nearPart(anchor)) <= c.Range && (scenery.sees(anchor, e) || eye != nil && scenery.shows(*eye, e)) {
			best, least = i, price
		}
	}
	return best
}

// Flick notices a quick sideways motion of the mouse or the stick. The zero Flick is ready.
type Flick struct {
	travel float64 `save:"travel"` // recent pixels, dying away
	spent  bool    `save:"spent"`  // until the hand comes to rest
}

// Update returns 1 on the tick of a flick to the right, −1 for one to the left, and otherwise 0.
func (f *Flick) Update(c LockOnConfig, look Look, dt float64) (side int) {
	const memory, tilted, centred = 0.12, 0.7, 0.3 // seconds; shares of the stick's reach
	f.travel = clamp(f.travel*math.Exp(-elapsed(dt)/memory)+orZero(look.Mouse[0]), -2*c.FlickPixels, 2*c.FlickPixels)
	push := max(math.Abs(f.travel)/c.FlickPixels*tilted, math.Abs(orZero(look.Stick[0])))
	if push < centred {
		f.spent = false
	}
	if f.spent || !(push >= tilted) {
		return 0
	}
	f.spent = true
	return int(math.Copysign(1, f.travel/c.FlickPixels+2*orZero(look.Stick[0])))
}
