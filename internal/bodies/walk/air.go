package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// fastestLaunch is in m/s. It keeps a step's move within what a capsule can check.
const fastestLaunch = 100

// Launch replaces the velocity. In the air the level part is carried, as from a
// platform, so that steering does not brake it.
func (w *Walker) Launch(velocity mgl64.Vec3) {
	s := w.State
	velocity = velocity.Mul(min(fastestLaunch/velocity.Len(), 1))
	level := mgl64.Vec3{velocity[0], 0, velocity[2]}
	switch {
	case w.Floating:
		s.Velocity = velocity
	case s.Grounded && velocity[1] <= 0:
		s.Knock = level
	default:
		s.Velocity, s.Carried = up.Mul(velocity[1]), level
		w.leaveGround()
	}
}

// leaveGround also ends the time in which a late jump counts.
func (w *Walker) leaveGround() { w.State.Grounded, w.State.AirTime = false, 2*lateJump }

// float moves without gravity, and keeps to no ground.
func (w *Walker) float(dt float64) {
	s := w.State
	s.Velocity = s.Velocity.Add(s.Carried)
	s.Carried, s.Grounded = mgl64.Vec3{}, false
	way := s.Velocity.Add(s.Knock).Mul(dt)
	w.slide(mgl64.Vec3{way[0], 0, way[2]})
	count, share := w.pieces(math.Abs(way[1]))
	for range count {
		w.try(up.Mul(way[1]*share), false)
	}
	w.closeLag(dt)
}

// HasRoomFor reports whether the capsule could grow to a height where it is.
func (w *Walker) HasRoomFor(height float64) bool {
	c := &w.Config
	w.hits = w.World.Overlaps(w.hits[:0], w.above(c.Height-c.Radius), w.above(height-c.Radius), c.Radius-footInset, w.Filter)
	return len(w.hits) == 0
}
