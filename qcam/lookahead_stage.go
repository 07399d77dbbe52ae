package qcam

// lookAhead eases the arm of whichever shot the manager chose, ahead of the walls.
func lookAhead(c *Camera) {
	if !Active(c, "look_ahead", &c.LookAhead) {
		return
	}
	x, state, freedom := &c.Context, &c.LookAhead.State, c.Manager.freedom
	idle := freedom == 1 || c.Manager.agility == 1 && works(&c.Detour)
	if x.fresh() || idle {
		*state = LookAhead{}
	}
	if idle {
		return
	}
	winner, _ := c.Manager.Winner()
	free := x.Shot
	state.lift = c.liftWay()
	x.Shot = c.easedBy(state, free, winner.Steady)
	if freedom > 0 {
		x.Shot = loosened(x.Shot, free, freedom)
	}
	x.Report = ArmReport{
		Desired: free.ArmLength(), Target: state.Goal, Adjusted: state.Length, Radius: c.LookAhead.Config.ProbeRadius * c.probeScale(),
		Hit: state.Hit, Blocked: state.Blocked, Recovering: state.Speed > 0,
	}
}

// easedBy updates a look-ahead with the camera's settings, and returns the shot with its arm eased.
func (c *Camera) easedBy(state *LookAhead, shot Shot, steady bool) Shot {
	x, config := &c.Context, c.LookAhead.Config
	config.ProbeRadius *= c.probeScale()
	return state.update(config, c.guardConfig().Margin, c.withLens(shot), x.Anchor(), steady, x.Scenery, x.DT).Shot
}
