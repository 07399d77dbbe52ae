package qcam

// lookAhead eases the arm of whichever shot the manager chose, ahead of the walls.
func lookAhead(c *Camera) {
	if !Active(c, "look_ahead", &c.LookAhead) {
		return
	}
	x, config, state, freedom := &c.Context, c.LookAhead.Config, &c.LookAhead.State, c.Manager.freedom
	idle := freedom == 1 || c.Manager.agility == 1 && works(&c.Detour)
	if x.fresh() || idle {
		*state = LookAhead{}
	}
	if idle {
		return
	}
	winner, _ := c.Manager.Winner()
	free := x.Shot
	config.ProbeRadius *= c.probeScale()
	state.lift = c.liftWay()
	x.Shot = state.update(config, c.guardConfig().Margin, c.withLens(free), x.Anchor(), winner.Steady, x.Scenery, x.DT).Shot
	if freedom > 0 {
		x.Shot = loosened(x.Shot, free, freedom)
	}
	x.Report = ArmReport{
		Desired: free.ArmLength(), Target: state.Goal, Adjusted: state.Length, Radius: config.ProbeRadius,
		Hit: state.Hit, Blocked: state.Blocked, Recovering: state.Speed > 0,
	}
}
