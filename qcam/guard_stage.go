package qcam

// guardConfig returns the guard's settings for the stages that must agree with it.
func (c *Camera) guardConfig() GuardConfig {
	if works(&c.Guard) {
		return c.Guard.Config
	}
	return DefaultGuardConfig()
}

// guard makes the shot the view, through the guard if that is on.
func guard(c *Camera) {
	x := &c.Context
	view := c.withLens(c.outOfWater(x.Shot).keepingLens(x.Shot))
	view.FOV = x.withinSplit(view.FOV)
	x.changingTarget = (x.changingTarget || x.NewTarget) && c.Manager.blending
	if Active(c, "guard", &c.Guard) {
		guarded := c.guarded(view)
		if guarded.Issues != nil {
			x.Report.Issues = guarded.Issues
		}
		view, x.Report.Adjusted = guarded.View, guarded.ArmLength()
	} else if c.director.shown { // an authored shot keeps its lens clear under every profile
		view = GuardLens(DefaultGuardConfig(), view, x.Scenery).View
	} else if x.changingTarget && view.HasPivot && c.Manager.blend.to.HasPivot {
		view.Pivot = c.Manager.blend.to.Pivot // only the eye is on its way; the guard needs the pivot that it has checked
	}
	if view.Valid() {
		x.View = view
	}
	_, x.water.eyeUnder = x.surfaceOver(x.View.Position)
}

// guarded guards a view as its mode asks. In a blend between a mode that is tied
// to the target and one that is not, the tie loosens with the blend, so that
// neither end jumps.
func (c *Camera) guarded(view View) Guarded {
	x, freedom := &c.Context, c.Manager.freedom
	if freedom == 0 || c.Manager.blend.round && view.HasPivot { // that way was found clear
		return c.guardFromTarget(view)
	}
	if freedom < 1 {
		view.Shot = loosened(c.guardFromTarget(view).Shot, view.Shot, freedom)
	} else if winner, _ := c.Manager.Winner(); winner.Guarding == Unguarded && !c.Manager.blending {
		return Guarded{View: view}
	}
	return GuardLens(c.Guard.Config, view, x.Scenery)
}

func (c *Camera) guardFromTarget(view View) Guarded {
	if works(&c.Detour) {
		return c.guardSight(view)
	}
	return Guard(c.Guard.Config, view, c.Context.Anchor(), c.Context.Scenery)
}

// loosened moves a shot that scenery has pulled in back toward the free one, by a share from 0 to 1.
func loosened(tied, free Shot, share float64) Shot {
	tied.Position, tied.Pivot = lerpVec(tied.Position, free.Position, share), lerpVec(tied.Pivot, free.Pivot, share)
	return tied
}
