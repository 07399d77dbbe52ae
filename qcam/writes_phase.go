package qcam

// phase is how far the built-in stages have taken the tick. One that finds an
// earlier phase missed knows that a caller's stage has done that job.
type phase uint8

const (
	shotStarted phase = iota + 1
	modeChosen
	viewMade
)

func reaches(reached phase, run func(*Camera)) func(*Camera) {
	return func(c *Camera) {
		run(c)
		c.Context.left.phase = reached
	}
}

// adoptStart takes the shots as they are if a caller's stage has started them, in place of "follow".
func (c *Camera) adoptStart() {
	x := &c.Context
	if x.left.phase == shotStarted {
		return
	}
	x.size, x.AnchorHeight = 1, c.Target.AnchorHeight
	c.remember()
	x.left.phase = shotStarted
}

// noticeWrites looks once whether any shot has changed, so that a stage with nothing to take in
// costs little. It undoes a write that could not be drawn.
func (x *Context) noticeWrites() {
	x.left.touched = x.Shot != x.left.shot || x.Centred != x.left.centred || x.Desired != x.left.desired || x.View.Shot != x.left.view
	if !x.left.touched {
		return
	}
	x.undoIfBad("the camera's Centred", &x.Centred, &x.left.centred)
	x.undoIfBad("the camera's Desired", &x.Desired, &x.left.desired)
	x.undoIfBad("the camera's Shot", &x.Shot, &x.left.shot)
	x.undoIfBad("the camera's View", &x.View.Shot, &x.left.view)
}

func (x *Context) undoIfBad(field string, shot, was *Shot) {
	if *shot != *was && !shot.Valid() && was.Valid() {
		x.refuse(field, "must be finite, with a field of view between 0 and 180; the write is undone")
		*shot = *was
	}
}
