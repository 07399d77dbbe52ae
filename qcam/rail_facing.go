package qcam

import (
	"fmt"
	"math"
	"slices"
)

// WithFacing returns the same curve with a direction at each of its points.
// A [Take] on it looks that way, turning the short way round between points, and has no use for a subject.
func (r *Rail) WithFacing(facing []Angles) (*Rail, error) {
	points := len(r.spans) + 1
	if r.closed {
		points--
	}
	if len(facing) != points {
		return nil, fmt.Errorf("a rail of %d points needs as many directions, not %d", points, len(facing))
	}
	for i, a := range facing {
		if !finite(a.Yaw) || !(math.Abs(a.Pitch) <= 90) {
			return nil, fmt.Errorf("direction %d needs a finite yaw, and a pitch from −90 to 90 degrees", i+1)
		}
	}
	faced := *r
	faced.facing = slices.Clone(facing)
	return &faced, nil
}

// FacingAt returns the direction at a distance along the rail, or false if it has none.
func (r *Rail) FacingAt(along float64) (Angles, bool) {
	if r.facing == nil {
		return Angles{}, false
	}
	along = r.within(orZero(along))
	after, _ := slices.BinarySearch(r.marks, along)
	span := (min(max(after, 1), len(r.marks)-1) - 1) / railSamples
	turn, length := r.turnOver(span)
	before, beforeLength := r.turnOver(span - 1)
	next, nextLength := r.turnOver(span + 1)
	share := orZero((along - r.marks[span*railSamples]) / length)
	toThis, fromNext := length/beforeLength, length/nextLength
	return Angles{
		Yaw:   wrapDegrees(r.facing[span].Yaw + partOfTurn(before.Yaw*toThis, turn.Yaw, next.Yaw*fromNext, share)),
		Pitch: r.facing[span].Pitch + partOfTurn(before.Pitch*toThis, turn.Pitch, next.Pitch*fromNext, share),
	}, true
}

// turnOver returns how far the facing turns over a span, and the span's length. Past an open end it repeats the last.
func (r *Rail) turnOver(span int) (turn Angles, length float64) {
	if r.closed {
		span = (span + len(r.spans)) % len(r.spans)
	}
	span = min(max(span, 0), len(r.spans)-1)
	from, to := r.facing[span], r.facing[(span+1)%len(r.facing)]
	return Angles{Yaw: wrapDegrees(to.Yaw - from.Yaw), Pitch: to.Pitch - from.Pitch}, r.marks[(span+1)*railSamples] - r.marks[span*railSamples]
}

// partOfTurn returns how much of a turn is made after a share of its span. before and next are the
// neighbours' turns over the same length. The rate at a point is the harmonic mean of those on
// either side, so it never jumps, and the angle never swings past a point's.
func partOfTurn(before, turn, next, share float64) float64 {
	rate := func(other float64) float64 {
		if other*turn <= 0 {
			return 0
		}
		return 2 * other * turn / (other + turn)
	}
	rest := 1 - share
	return turn*smoothstep(share) + rate(before)*rest*rest*share - rate(next)*share*share*rest
}
