package qcam

import "github.com/go-gl/mathgl/mgl64"

// guardSight is the guard of a camera that detours. It moves the eye as little as
// it can: only the lens needs room, and only a line to the target must be clear.
func (c *Camera) guardSight(view View) Guarded {
	const slowestTick = 1.0 / 30 // seconds of the view's turn for which there is room
	x, config, anchor := &c.Context, c.Guard.Config, c.Context.Anchor()
	if issues := config.check(view, anchor); issues != nil {
		return Guarded{view, issues}
	}
	view.Near = max(view.Near*c.probeScale(), min(view.Near, config.MinNear)) // so that the lens fits where a small target does
	lens := c.lensBall(view)
	margin := config.Margin + lens.offset.Len()*min(mgl64.DegToRad(bothTurns*c.InFrame.Config.fastest()*slowestTick), 1)
	if !view.HasPivot {
		view.Pivot = anchor
	}
	eye := lens.pushOut(x.Scenery, view.Position, margin)
	if guarded, ok := c.seenFrom(view, eye); ok {
		return guarded
	}
	// A small step aside is less of a jump than coming in front of what hides the target.
	for _, share := range [...]float64{0.003, 0.007, 0.015, 0.03, 0.05} { // of the arm's length
		for _, way := range [...]mgl64.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}} {
			stepped := Pose{eye, view.Rotation}.ToWorld(way.Mul(share * distance(anchor, eye)))
			if guarded, ok := c.seenFrom(view, lens.pushOut(x.Scenery, stepped, margin)); ok {
				return guarded
			}
		}
	}
	line := SweepBetween(anchor, eye, sightRadius)
	guarded, ok := c.seenFrom(view, lens.pushOut(x.Scenery, line.At(max(x.Scenery.reach(line)-lens.radius-margin, 0)), margin))
	if !ok {
		view.Pivot, c.Slim.State.hidden = anchor, 0
		guarded = Guard(config, view, anchor, x.Scenery)
	}
	// The arm eases out from here, rather than jump back on the next tick.
	c.Detour.State.zoom.length = min(c.Detour.State.zoom.length, distance(anchor, guarded.Position))
	return guarded
}

// seenFrom returns the view with its eye at a point, if the lens fits there and the target is in sight.
func (c *Camera) seenFrom(view View, eye mgl64.Vec3) (Guarded, bool) {
	x := &c.Context
	inSight := x.Scenery.clearBetween(x.Anchor(), eye)
	if !inSight && !c.mayHideChest(eye) {
		return Guarded{}, false
	}
	view.Position = eye
	guarded := c.fitLens(view)
	if guarded.Issues == nil {
		c.timeHiding(!inSight)
	}
	return guarded, guarded.Issues == nil
}

func (c *Camera) timeHiding(hidden bool) {
	if hidden {
		c.Slim.State.hidden += c.Context.DT
	} else {
		c.Slim.State.hidden = 0
	}
}

// mayHideChest reports whether the eye may stay where the chest is hidden. The head
// or a side of the target must be in sight. An arm that could go round has only a short time.
func (c *Camera) mayHideChest(eye mgl64.Vec3) bool {
	const head, side = 0.4, 0.3 // metres from the chest
	x, anchor := &c.Context, c.Context.Anchor()
	if c.Manager.agility == 1 && (!works(&c.Slim) || c.Detour.State.still > searchingTime || c.Slim.State.hidden+2*x.DT > c.Slim.Config.MaxTime) {
		return false
	}
	if x.Scenery.clearBetween(eye, anchor.Add(worldUp.Mul(head*x.size))) {
		return true
	}
	// The side may be taken across the view or across the line of sight, so it must be clear in both senses.
	acrossView, acrossLine := x.Shot.Angles().Right(), AnglesToward(anchor.Sub(eye)).Right()
	for _, way := range [2]float64{side * x.size, -side * x.size} {
		if x.Scenery.clearBetween(eye, anchor.Add(acrossLine.Mul(way))) && x.Scenery.clearBetween(eye, anchor.Add(acrossView.Mul(way))) {
			return true
		}
	}
	return false
}
