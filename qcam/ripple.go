package qcam

const (
	rippleSpan   = 1.5  // metres of travel between two steps or ribs, at most
	rippleHeight = 1.3  // metres by which the free length rises between them, at most
	rippleShare  = 0.5  // of the arm, at most: a short arm needs whatever room there is
	rippleTouch  = 0.27 // metres; the ticks do not fall on the lowest point of each ripple
	rippleRest   = 0.13 // m/s, below which the arm is at rest
)

// ripple keeps an arm from following the teeth of stairs and ribs. It counts
// distance rather than time, so it works at any pace. The zero ripple holds nothing.
type ripple struct {
	left float64 `save:"left"` // metres that the arm must travel before it may ease out
}

// holds reports whether the arm should keep its length for now. The arm's end moved
// by travel metres on this tick, and it could be goal long, out of desired.
func (r *ripple) holds(length, goal, desired, travel, dt float64) bool {
	gap := goal - length
	switch {
	case dt == 0:
	case travel < rippleRest*dt || gap > min(rippleHeight, rippleShare*length):
		r.left = 0
	case gap < -restDistance, r.left > 0 && gap < rippleTouch && goal < desired-restDistance:
		r.left = rippleSpan
	default:
		r.left = max(r.left-travel, 0)
	}
	return r.left > 0
}
