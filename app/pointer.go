package app

import "github.com/go-gl/mathgl/mgl64"

// settleFrames is how long the cursor's position is distrusted after its mode
// or the window changes, since it jumps when the system catches up.
const settleFrames = 2

// pointer turns cursor positions into motion.
type pointer struct {
	position mgl64.Vec2
	trusted  int // frames since the position last may have jumped
}

func (p *pointer) distrust() { p.trusted = 0 }

func (p *pointer) moveTo(position mgl64.Vec2) (motion mgl64.Vec2) {
	if p.trusted >= settleFrames {
		motion = position.Sub(p.position)
	}
	p.position, p.trusted = position, min(p.trusted+1, settleFrames)
	return motion
}

// pointerLock follows the game's request for the cursor. A browser grants it
// late, may refuse it, and takes it back without passing on the Escape.
type pointerLock struct {
	wanted    bool // by the game
	held      bool // by the system, on the last frame
	refused   bool // the last request was, so no answer is to come
	mouseDown bool // on the last frame
}

// lockReport is what a frame shows of the lock and of the devices.
type lockReport struct {
	held, refused bool
	mouseDown     bool
	otherDevice   bool // a gamepad or a touch screen is in use, which can look without the lock
}

// update reports whether the game has lost the cursor, and whether to ask the system for it again.
func (l *pointerLock) update(report lockReport) (lost, ask bool) {
	clicked, wasHeld := report.mouseDown && !l.mouseDown, l.held
	l.mouseDown, l.held = report.mouseDown, l.wanted && report.held
	if !l.wanted || l.held {
		l.refused = false
		return false, false
	}
	l.refused = !clicked && (l.refused || report.refused)
	if clicked {
		return false, true
	}
	return wasHeld || l.refused && !report.mouseDown && !report.otherDevice, false
}
