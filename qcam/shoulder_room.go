package qcam

import "github.com/go-gl/mathgl/mgl64"

// offsetAhead returns the side offset to head for, so that it is short enough
// by the time that a wall arrives. way is the sweep to the full offset, and moved
// is the player's step in dt seconds.
func (s Scenery) offsetAhead(way Sweep, moved mgl64.Vec3, easeSpeed, dt float64) float64 {
	const (
		soon, spare, farthest = 0.2, 0.12, 1 // seconds: always looked ahead; by which it is early; at most
		mostSamples           = 8
	)
	direction, step := split(mgl64.Vec3{moved[0], 0, moved[2]})
	if dt <= 0 || step <= tiny {
		return way.Length
	}
	speed := step / dt
	horizon := clamp(way.Length/easeSpeed+spare, soon, farthest)
	travel := Sweep{Origin: way.Origin, Direction: direction, Length: speed * horizon, Radius: way.Radius + sweepSkin}
	travel.Length = s.reach(travel)
	offsetAt := func(distance float64) float64 {
		ahead := way
		ahead.Origin = travel.At(min(distance, travel.Length))
		return s.reach(ahead)
	}
	allowed := offsetAt(speed * soon)

	// One sample misses a thin wall, and comes too late for a wide offset. Look from where the shoulder would first touch.
	shoulder := Sweep{Origin: way.At(max(allowed-sweepSkin, 0)), Direction: direction, Length: travel.Length, Radius: way.Radius}
	distance := s.reach(shoulder)
	for i := 0; i < mostSamples && distance < travel.Length; i++ {
		distance += way.Radius
		allowed = min(allowed, offsetAt(distance)+easeSpeed*max((distance-way.Radius)/speed-spare, 0))
	}
	return allowed
}

// offsetBehind returns how far a side offset can grow along way, from one length
// toward another, before the arm meets an edge that would cut it short.
func (s Scenery) offsetBehind(centred Shot, way Sweep, from, to float64) float64 {
	const widestProbe, mostSteps, halvings = 0.15, 16, 5 // the first in metres: about the size of a lens
	radius := min(widestProbe, way.Radius/2)
	armAt := func(offset float64) float64 {
		shot := centred.moved(way.Direction.Mul(offset))
		return s.reach(SweepBetween(shot.Pivot, shot.Position, radius))
	}
	shortest := armAt(from) - sameDepth
	fits := func(offset float64) bool { return armAt(offset+radius) >= shortest } // with a probe's width to spare
	step := max(radius, (to-from)/mostSteps)
	for from < to {
		next := min(from+step, to)
		if fits(next) {
			from = next
			continue
		}
		for range halvings {
			if middle := (from + next) / 2; fits(middle) {
				from = middle
			} else {
				next = middle
			}
		}
		break
	}
	return from
}
