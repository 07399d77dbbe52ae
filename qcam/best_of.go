package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// BestOf makes a [Take] show whichever of several others sees the target best:
// unhidden, and about a third of the screen high. It cuts from one to the next.
type BestOf struct {
	Takes        []Take  // at least one, and none with a BestOf of its own; on a tie the first wins
	LeastSeconds float64 // for which a choice is kept
}

func (b *BestOf) valid() bool {
	for i := range b.Takes {
		if b.Takes[i].BestOf != nil {
			return false
		}
	}
	return len(b.Takes) > 0
}

// choice is the take of a BestOf that is shown. Its times count looks.
type choice struct {
	index  int `save:"index"`
	looked int `save:"looked"` // the last look, counted from the start of the take
	chosen int `save:"chosen"` // the look at which it was chosen
	beaten int `save:"beaten"` // looks in a row at which another was clearly better
}

// lookInterval is the seconds between two comparisons. They keep to the take's clock, so the frame rate changes nothing.
const lookInterval = 0.1

// bestTake returns the take to show, some seconds into a BestOf.
func (c *Camera) bestTake(take *Take, seconds float64) *Take {
	const clearly, patience, rounding = 1.25, 3, 1e-6 // times the present score; looks
	x, d, s := &c.Context, &c.director, &c.director.choice
	best, look, before := take.BestOf, int(seconds/lookInterval+rounding), s.index
	then := float64(look) * lookInterval
	ending := take.Seconds > 0 && take.Seconds-then < max(best.LeastSeconds, lookInterval) // a new choice could not be kept
	if !d.begun || x.fresh() || uint(s.index) >= uint(len(best.Takes)) {
		index, _, _ := c.compareTakes(best.Takes, x.Feet, seconds)
		*s = choice{index: index, looked: look, chosen: look}
	} else if look > s.looked && !ending {
		feet := x.Feet.Sub(d.moved.Mul(clamp(orZero((seconds-then)/x.worldDT()), 0, 1)))
		index, top, present := c.compareTakes(best.Takes, feet, then)
		s.looked, s.beaten = look, s.beaten+look-s.looked
		if top <= clearly*present {
			s.beaten = 0
		}
		if s.beaten >= patience && float64(look-s.chosen)*lookInterval >= best.LeastSeconds-rounding {
			*s = choice{index: index, looked: look, chosen: look}
		}
	}
	if d.begun && s.index != before {
		d.begun = false // its rail starts level with the target
		c.Manager.Cut()
	}
	return &best.Takes[s.index]
}

// compareTakes returns the best take and its score, and the score of the one that is shown.
func (c *Camera) compareTakes(takes []Take, feet mgl64.Vec3, seconds float64) (index int, top, present float64) {
	x, d := &c.Context, &c.director
	chest := feet.Add(x.Anchor().Sub(x.Feet))
	top = -1
	for i := range takes {
		take := &takes[i]
		along := take.timedAlong(seconds)
		if take.keepsLevel() {
			cart := dolly{rail: take.Rail}
			cart.start(c.frame.pointOut(chest))
			along = cart.along
		}
		score := c.sightScore(c.withLens(c.aimTake(take, along, chest)), feet)
		if score > top {
			index, top = i, score
		}
		if i == d.choice.index {
			present = score
		}
	}
	return index, top, present
}

// sightScore says how well a view shows a target at some feet, from 0 to 1.
func (c *Camera) sightScore(view View, feet mgl64.Vec3) float64 {
	const goodSize = 1.0 / 3 // of the screen's height
	x := &c.Context
	height, seen := c.Target.Height*x.size, 0.0
	points := [...]mgl64.Vec2{{0, 0.9}, {0, 0.67}, {-0.14, 0.6}, {0.14, 0.6}, {0, 0.25}} // across and up, in heights
	for _, share := range points {
		point := feet.Add(view.Right().Mul(share[0] * height)).Add(worldUp.Mul(share[1] * height))
		at, inFront := view.Project(point)
		if inFront && max(math.Abs(at[0]), math.Abs(at[1])) <= 1 && x.Scenery.clearBetween(point, view.Position) {
			seen += 1 / float64(len(points))
		}
	}
	size := height / (2 * view.halfHeight(distance(view.Position, feet.Add(worldUp.Mul(height/2)))))
	off := math.Log(size / goodSize)
	return orZero(seen * seen * seen / (1 + off*off))
}
