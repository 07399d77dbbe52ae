package qcam

// Stages rebuild the shot from earlier ones and from the manager. Each is wrapped
// in one of the functions here, so that what a caller's stage wrote is kept, or reported.

// left is the shots as the last built-in stage left them. It is zero after loading.
type left struct {
	centred, desired, shot, view Shot
	phase                        phase
	touched                      bool // a caller has changed one of the shots since; see [Context.noticeWrites]
}

func (c *Camera) remember() {
	x := &c.Context
	x.left = left{x.Centred, x.Desired, x.Shot, x.View.Shot, x.left.phase, false}
	c.Manager.submitted = false
}

// edited returns the shot with the change that made one shot into another.
func (s Shot) edited(from, to Shot) Shot {
	if s == from {
		return to
	}
	s.Position = s.Position.Add(to.Position.Sub(from.Position))
	s.Pivot = s.Pivot.Add(to.Pivot.Sub(from.Pivot))
	s.FOV += to.FOV - from.FOV
	s.OrthoHeight = max(s.OrthoHeight+to.OrthoHeight-from.OrthoHeight, 0)
	if from.Rotation != to.Rotation {
		s.Rotation = unit(s.Rotation).Mul(unit(from.Rotation).Conjugate()).Mul(unit(to.Rotation))
	}
	if from.HasPivot != to.HasPivot {
		s.HasPivot = to.HasPivot
	}
	return s
}

func (x *Context) refuse(field, problem string) {
	x.Issues = append(x.Issues, Issue{DroppedWrite, field, problem})
}

func (x *Context) shotWritten() bool { return x.left.touched && x.Shot != x.left.shot }
func (x *Context) armWritten() bool {
	return x.left.touched && (x.Centred != x.left.centred || x.Desired != x.left.desired)
}

// checkView reports a view that was written before the guard.
func (x *Context) checkView() {
	if x.left.touched && x.View.Shot != x.left.view {
		x.refuse("the camera's View", `was written before "guard", which replaces it: write it after "in_frame", or write Shot after "blend"`)
	}
}

func startsShot(run func(*Camera)) func(*Camera) {
	return func(c *Camera) {
		x := &c.Context
		if x.Started && x.left.shot.Valid() {
			x.noticeWrites()
			x.checkView()
			if x.shotWritten() || x.armWritten() {
				x.refuse("the camera's Shot", `was written before "follow", which replaces it: write it after "blend"`)
			}
		}
		if !x.inCallersSpace && (c.frame.converts() || c.Space != Space{}) {
			x.refuse("the camera's Shift or Space", "works only in Update: move the target and the level, and the camera cuts")
			c.frame, c.Space = frame{}, Space{}
		}
		run(c)
		c.remember()
		x.left.phase = shotStarted
	}
}

// takeArmWrite passes a write to Centred or Desired on to the shots that come of it.
func (x *Context) takeArmWrite() {
	if x.shotWritten() || !x.armWritten() {
		return
	}
	if x.Desired == x.left.desired {
		x.Desired = x.Desired.edited(x.left.centred, x.Centred)
		x.left.shot = x.Shot.edited(x.left.centred, x.Centred)
		x.Shot = x.left.shot
	} else {
		x.Shot = x.Shot.edited(x.left.desired, x.Desired)
	}
}

// carriesWrite is for a stage that starts again from Centred. A write to Shot alone is made again after it.
func carriesWrite(run func(*Camera)) func(*Camera) {
	return whenReady(func(c *Camera) {
		x := &c.Context
		c.adoptStart()
		if !x.left.touched {
			run(c)
			c.remember()
			return
		}
		x.checkView()
		alone := x.Centred == x.left.centred
		x.takeArmWrite()
		before, written := x.left.shot, x.Shot
		if alone {
			x.Shot = before
		}
		run(c)
		c.remember()
		if alone && written != before {
			x.Shot = x.Shot.edited(before, written)
		}
	})
}

// readsShot is for a stage that makes the arm of Shot.
func readsShot(run func(*Camera)) func(*Camera) {
	return whenReady(func(c *Camera) {
		c.adoptStart()
		c.Context.checkView()
		c.Context.takeArmWrite()
		run(c)
		c.remember()
	})
}

func readsShotIfOn(avoid func(*Camera)) func(*Camera) {
	on, off := readsShot(avoid), choosesMode(avoid)
	return func(c *Camera) {
		if c.Avoidance.Enabled {
			on(c)
		} else {
			off(c)
		}
	}
}

// choosesMode is for a stage that runs while Shot waits to be replaced by the manager's.
func choosesMode(run func(*Camera)) func(*Camera) {
	return whenReady(func(c *Camera) {
		x := &c.Context
		x.checkView()
		if x.shotWritten() && !c.Manager.submitted {
			x.refuse("the camera's Shot", `was written between "spring_arm" and "blend", which replaces it: write it after "blend", or submit a mode`)
		}
		run(c)
		c.remember()
	})
}

// refinesShot is for a stage between the manager and the view.
func refinesShot(run func(*Camera)) func(*Camera) {
	return whenReady(func(c *Camera) {
		x := &c.Context
		x.checkView()
		switch {
		case x.left.phase < modeChosen: // by a caller's stage, in place of "blend"
			x.chosen, x.left.phase = x.Shot, modeChosen
		case x.shotWritten():
			x.chosen = x.chosen.edited(x.left.shot, x.Shot)
		default:
			x.checkArm()
		}
		before := x.Shot
		run(c)
		x.Shot = x.Shot.keepingLens(before)
		c.remember()
	})
}

func (x *Context) checkArm() {
	if x.armWritten() {
		x.refuse("the camera's Centred or Desired", `was written after "blend", where nothing reads it: write Shot`)
	}
}

func afterGuard(run func(*Camera)) func(*Camera) {
	return whenReady(func(c *Camera) {
		c.takeLateWrite()
		run(c)
		c.remember()
	})
}

// takeLateWrite makes a change to Shot in the view too, and guards that again. A caller who has set the view is left alone.
func (c *Camera) takeLateWrite() {
	x := &c.Context
	x.noticeWrites()
	switch {
	case !x.Ready || x.left.phase != viewMade:
	case !x.shotWritten():
		x.checkArm()
	case x.View.Shot == x.left.view:
		written, dt := x.Shot, x.DT
		x.Shot, x.DT = x.View.edited(x.left.shot, written), 0
		guard(c)
		x.Shot, x.DT = written, dt
	}
	c.remember()
}

func whenReady(run func(*Camera)) func(*Camera) {
	return func(c *Camera) {
		if c.Context.Ready {
			c.Context.noticeWrites()
			run(c)
		}
	}
}
