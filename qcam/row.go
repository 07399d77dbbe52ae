package qcam

import "math"

const (
	sameDepth   = 0.4 // metres along the arm within which two things are in one row
	longestGap  = 1   // seconds between two pillars
	longestPass = 0.5 // seconds behind one pillar; anything wider is a wall
)

// row notices the arm passing pillar after pillar. The zero row has seen none.
type row struct {
	blocked bool    `save:"blocked"`
	since   float64 `save:"since"` // seconds since blocked last changed
	depth   float64 `save:"depth"` // at which the last pillar was met
	gap     float64 `save:"gap"`
}

// observe takes a tick's sweep. While the arm is behind a pillar of a row, it
// returns the seconds that the last gap took; otherwise 0.
func (r *row) observe(blocked bool, depth, dt float64) (gap float64) {
	if blocked && !r.blocked {
		r.gap = 0
		if r.depth > 0 && r.since < longestGap && math.Abs(depth-r.depth) < sameDepth {
			r.gap = r.since
		}
		r.depth = depth
	}
	r.since = min(r.since+dt, longestGap)
	if blocked != r.blocked {
		r.blocked, r.since = blocked, 0
	}
	if !blocked || r.since > longestPass {
		return 0
	}
	return r.gap
}
