// Package walk moves a kinematic capsule through a collision world: it slides
// along walls, climbs steps and slopes, and falls. It takes short moves and
// pushes itself out of whatever it then overlaps, so it cannot tunnel.
package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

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
	Feet   mgl64.Vec3              // of the capsule, without State.StepLag
	Moves  func(owner uint64) bool // whether a collider has ever moved; nil if none has

	Floating bool // gravity is off, and it moves up and down at will

	hits    []qcam.Hit
	meshes  []collide.Collider
	blocked bool // the last step began with an overlap that it could not leave
}

// Step moves for dt seconds at the state's velocity, after being carried by carry.
func (w *Walker) Step(carry mgl64.Vec3, dt float64) {
	s := w.State
	if !w.ride(carry) {
		return
	}

	if w.Floating {
		w.float(dt)
		return
	}
	if s.Grounded && s.Velocity[1] > 0 {
		w.leaveGround()
	}

	start, wasGrounded := w.Feet, s.Grounded
	way := w.inPlane(s.Velocity.Add(s.Knock).Mul(dt))
	w.slide(mgl64.Vec3{way[0], 0, way[2]})
	if s.Grounded {
		s.Grounded = w.keepToGround()
	}
	if s.Grounded && w.Config.StepHeight > tallStep*w.Config.Radius {
		w.climbTallStep(start, mgl64.Vec3{way[0], 0, way[2]})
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
	w.closeLag(dt)
}

func (w *Walker) closeLag(dt float64) {
	s := w.State
	s.StepLag *= math.Exp2(-dt / lagHalving)
	if math.Abs(s.StepLag) < skin {
		s.StepLag = 0
	}
}

// ride moves by carry, and out of whatever has moved into the capsule. It
// reports false if the capsule is sealed in a mesh, where it stays until that leaves.
func (w *Walker) ride(carry mgl64.Vec3) bool {
	s, start := w.State, w.Feet
	w.blocked = !w.try(carry, true)
	if w.sealed() {
		w.Feet, w.blocked = start, true
		s.Velocity, s.Carried, s.Grounded = mgl64.Vec3{}, mgl64.Vec3{}, false
		return false
	}
	s.GroundHeight += carry[1]
	for k, moved := range w.Feet.Sub(start) {
		if math.Abs(carry[k]) > skin && moved/carry[k] < 0.999 {
			s.Carried[k] *= max(moved/carry[k], 0) // a wall or a ceiling holds it back
		}
	}
	return true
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
