package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	searchPushes = 4   // tried at each place
	wallPenalty  = 2   // metres added to a place beyond another surface, so that one on this side wins
	groundReach  = 1e3 // metres below a free place within which there must be something to land on
)

// searchWays are up, down, and rings of level and rising directions.
var searchWays = func() []mgl64.Vec3 {
	ways := []mgl64.Vec3{up, up.Mul(-1)}
	for yaw := 0.0; yaw < 360; yaw += 22.5 {
		ways = append(ways, qcam.Angles{Yaw: yaw}.Forward())
	}
	for yaw := 0.0; yaw < 360; yaw += 45 {
		ways = append(ways, qcam.Angles{Yaw: yaw, Pitch: 40}.Forward())
	}
	return ways
}()

// Free moves a capsule that is inside a solid to the nearest place where it
// fits, and reports whether it did. It leaves a shallow overlap to [Walker.Step],
// and so too an overlap with another character.
func (w *Walker) Free() bool {
	filter, start := w.Filter, w.Feet
	w.Filter.Exclude |= components.LayerPlayer
	best := start
	if w.buried() {
		best = w.nearestFree(start)
	}
	w.Filter, w.Feet = filter, best
	return best != start
}

func (w *Walker) buried() bool {
	if _, sealed := w.sealedIn(true); sealed {
		return true
	}
	hits := w.Touching(-w.Config.Radius / 4)
	if len(hits) == 0 {
		return false
	}
	start := w.Feet
	buried := hits[0].Distance <= skin || !w.try(mgl64.Vec3{}, true)
	w.Feet = start
	return buried
}

// nearestFree tries places on ever wider shells round start, and returns start if none is free.
func (w *Walker) nearestFree(start mgl64.Vec3) mgl64.Vec3 {
	var around []uint64 // what it is inside, whose surfaces it must cross
	if owner, sealed := w.sealedIn(true); sealed {
		around = append(around, owner)
	}
	for _, hit := range w.Touching(-w.Config.Radius / 4) {
		around = append(around, hit.Owner)
	}
	slices.Sort(around)
	best, least := start, math.Inf(1)
	consider := func(place mgl64.Vec3) bool {
		if !w.settleAt(place) {
			return false
		}
		cost := w.Feet.Sub(start).Len()
		if cost < least && w.crossesOthers(start, around) {
			cost += wallPenalty
		}
		if cost < least-skin {
			best, least = w.Feet, cost
		}
		return true
	}
	stride := w.Config.Radius / 2
	for near, far := 0.0, stride; near < min(least, collide.MaxCoordinate); near, far = far, far+max(stride, far/5) {
		for _, way := range searchWays {
			if !consider(start.Add(way.Mul(far))) {
				continue
			}
			for low, high := near, far; high-low > 1.5*stride; {
				if middle := (low + high) / 2; consider(start.Add(way.Mul(middle))) {
					high = middle
				} else {
					low = middle
				}
			}
		}
	}
	return best
}

// settleAt pushes the capsule out of what it overlaps at a place, and reports whether it is then free, over ground.
func (w *Walker) settleAt(place mgl64.Vec3) bool {
	w.Feet = place
	for range searchPushes {
		hits := w.Touching(-skin)
		if len(hits) > 0 {
			w.Feet = w.Feet.Add(hits[0].Normal.Mul(w.Config.Radius - hits[0].Distance))
			continue
		}
		if _, sealed := w.sealedIn(true); sealed {
			return false
		}
		_, overGround := w.down(w.above(w.Config.Radius), groundReach, needle)
		return overGround
	}
	return false
}

// crossesOthers reports whether the way from start passes through a collider that is not in a sorted list.
func (w *Walker) crossesOthers(start mgl64.Vec3, known []uint64) bool {
	middle := up.Mul(w.Config.Height / 2)
	w.hits = w.World.SweepAll(w.hits[:0], qcam.SweepBetween(start.Add(middle), w.Feet.Add(middle), needle), w.Filter)
	return slices.ContainsFunc(w.hits, func(hit qcam.Hit) bool {
		_, found := slices.BinarySearch(known, hit.Owner)
		return !found
	})
}
