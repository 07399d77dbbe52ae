package qcam

// routeBack routes the blend from a take to the player's camera.
func (c *Camera) routeBack() {
	x := &c.Context
	next, _ := c.Manager.Winner()
	if next.Guarding == GuardFromTarget {
		next.Shot = Guard(c.guardConfig(), c.withLens(next.Shot), x.Anchor(), x.Scenery).Shot
	}
	c.route(next.Shot)
}

// route takes the blend that is cued, into a take or out of it, round the target. A take need not see
// the target, so failing that the eye flies straight. It cuts if that meets the scenery or the target.
func (c *Camera) route(shot Shot) {
	const berth = 1.5 // metres from the chest
	x, cue := &c.Context, &c.Manager.cue
	if cue.seconds == 0 {
		return
	}
	cue.round = c.clearWayTo(shot, true)
	line := SweepBetween(x.View.Position, shot.Position, 0)
	nearest := x.Anchor().Sub(line.Origin).Dot(line.Direction)
	grazes := nearest > 0 && nearest < line.Length && distance(line.At(nearest), x.Anchor()) < berth*x.size
	if !cue.round && (grazes || !c.clearWayTo(shot, false)) {
		cue.seconds = 0
	}
}

func (c *Camera) clearWayTo(shot Shot, round bool) bool {
	b := newBlend("", c.Context.View.Shot, ModeSpec{Shot: shot}, round)
	return b.isClear(c.blendRadius(), c.Context.Scenery)
}

// blendDT is the world's time for a blend that the level asked for, and the clock's for the player's own.
func (c *Camera) blendDT() float64 {
	if next, _ := c.Manager.Winner(); c.director.shown || next.ID == zoneModeID {
		return c.Context.worldDT()
	}
	return c.Context.DT
}
