// Package walk moves a kinematic capsule through a collision world: it slides
// along walls, climbs steps and slopes, and falls. It takes short moves and
// pushes itself out of whatever it then overlaps, so it cannot tunnel.
package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	skin       = 1e-4 // metres of overlap that count as merely touching
	maxPushes  = 12
	maxPieces  = 16   // of one move; at half a radius each, this caps the speed
	fallSpeed  = 45   // m/s, the terminal velocity
	lagHalving = 0.04 // seconds in which the drawn feet close half their gap to the capsule
)

var up = mgl64.Vec3{0, 1, 0}

// Walker is one character's view of a world. Reuse it: it keeps scratch space.
type Walker struct {
	World  *collide.World
	Filter qcam.Filter
	Config components.CharacterConfig
	State  *components.CharacterState
	Feet   mgl64.Vec3 // of the capsule, without State.StepLag

	hits []qcam.Hit
}

// Step moves for dt seconds at the state's velocity, after being carried by carry.
func (w *Walker) Step(carry mgl64.Vec3, dt float64) {
	s := w.State
	w.try(carry, true) // also leaves whatever has moved into the capsule
	s.GroundHeight += carry[1]

	start, wasGrounded := w.Feet, s.Grounded
	way := s.Velocity.Add(s.Knock).Mul(dt)
	w.slide(mgl64.Vec3{way[0], 0, way[2]})
	if s.Grounded {
		s.Grounded = w.keepToGround()
	}
	if !s.Grounded {
		w.fall(dt)
	}

	moved := w.Feet.Sub(start)
	if wasGrounded && s.Grounded {
		if moved.Len() < 10*skin && way[0] == 0 && way[2] == 0 {
			w.Feet = start // standing still is exact, so that a camera can come to rest
		} else if w.onEdge() || math.Abs(moved[1]) > 1.1*math.Hypot(moved[0], moved[2]) {
			s.StepLag = mgl64.Clamp(s.StepLag-moved[1], -0.35, 0.35)
		}
	}
	if s.StepLag *= math.Exp2(-dt / lagHalving); math.Abs(s.StepLag) < skin {
		s.StepLag = 0
	}
}

// Fits reports whether the capsule overlaps nothing where it is.
func (w *Walker) Fits() bool { return len(w.Touching(-2*skin)) == 0 }

// Touching returns the colliders within margin metres of the capsule, deepest
// first. The slice is good until the next call.
func (w *Walker) Touching(margin float64) []qcam.Hit {
	c := &w.Config
	w.hits = w.World.Overlaps(w.hits[:0], w.above(c.Radius), w.above(c.Height-c.Radius), c.Radius+margin, w.Filter)
	return w.hits
}

func (w *Walker) above(height float64) mgl64.Vec3 { return w.Feet.Add(up.Mul(height)) }

func (w *Walker) pieces(length float64) (count int, share float64) {
	wanted := math.Ceil(length / (w.Config.Radius / 2))
	return int(min(wanted, maxPieces)), 1 / max(wanted, 1)
}

func (w *Walker) slide(way mgl64.Vec3) {
	count, share := w.pieces(way.Len())
	for range count {
		if !w.try(way.Mul(share), true) {
			return
		}
	}
}

func (w *Walker) fall(dt float64) {
	s := w.State
	s.Velocity[1] = max(s.Velocity[1]-w.Config.Gravity*dt, -fallSpeed)
	count, share := w.pieces(math.Abs(s.Velocity[1] * dt))
	rise := s.Velocity[1] * dt * share
	for range count {
		before := w.Feet[1]
		w.try(up.Mul(rise), false)
		if (w.Feet[1]-before)/rise > 0.99 {
			continue
		}
		if rise > 0 {
			s.Velocity[1] *= max((w.Feet[1]-before)/rise, 0) // a ceiling
			return
		}
		speed := -s.Velocity[1]
		if w.land(0.02) {
			s.Grounded, s.Velocity[1], s.Landing = true, 0, speed
			return
		}
		if (w.Feet[1]-before)/rise < 0.05 { // wedged between steep faces: allow a jump out
			s.Velocity[1], s.AirTime = 0, 0
			return
		}
	}
}

// try moves by way and out of any overlap. If no free place is reached without
// passing through something, it stays where it was and reports false.
func (w *Walker) try(way mgl64.Vec3, level bool) bool {
	start := w.Feet
	w.Feet = w.Feet.Add(way)
	for range maxPushes {
		hits := w.Touching(-skin)
		if len(hits) == 0 {
			if w.Feet.Sub(start).Len() < w.Config.Radius*0.9 || !w.crosses(start) {
				return true
			}
			break
		}
		w.Feet = w.Feet.Add(w.pushOutOf(hits[0], level))
	}
	w.Feet = start
	return false
}

// crosses reports whether the capsule's middle passed through a surface on its way from start.
func (w *Walker) crosses(start mgl64.Vec3) bool {
	middle := up.Mul(w.Config.Height / 2)
	w.hits = w.World.SweepAll(w.hits[:0], qcam.SweepBetween(start.Add(middle), w.Feet.Add(middle), 0.01), w.Filter)
	return len(w.hits) > 0 && !w.hits[len(w.hits)-1].StartedInside
}

// pushOutOf lifts the capsule onto ground and steps. In a level move it meets
// anything else as an upright wall, so that steep slopes cannot be climbed.
func (w *Walker) pushOutOf(hit qcam.Hit, level bool) mgl64.Vec3 {
	radius := w.Config.Radius
	depth, flat := radius-hit.Distance, math.Hypot(hit.Normal[0], hit.Normal[2])
	if w.walkable(hit.Normal) {
		return up.Mul(depth / hit.Normal[1])
	}
	if _, ok := w.tread(hit); ok {
		aside := hit.Distance * flat
		return up.Mul(math.Sqrt(radius*radius-aside*aside) - hit.Distance*hit.Normal[1])
	}
	// Under a ceiling that is nearly flat too, if the way out sideways is short.
	if level && (flat > 0.3 || depth < flat*radius) {
		return mgl64.Vec3{hit.Normal[0], 0, hit.Normal[2]}.Mul(depth / (flat * flat))
	}
	return hit.Normal.Mul(depth)
}

func (w *Walker) stand(on qcam.Hit, height float64) {
	w.State.Ground, w.State.GroundHeight = donburi.Entity(on.Owner), height
}
