package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

const (
	pushForce     = 1200 // newtons that a character can apply
	pushSpeed     = 3    // m/s at which a crate is pushed at most
	doorPushSpeed = 6
)

// Push lets a character that touches a prop, and wants to move at velocity,
// shove it for dt seconds. The force is limited, since a kinematic pusher would
// drive crates through walls. A character that stands still stops the prop.
func (s *Space) Push(contact qcam.Hit, velocity mgl64.Vec3, dt float64) {
	p := s.props[contact.Owner]
	if p == nil || !p.entered || math.Abs(contact.Normal[1]) > 0.6 {
		return
	}
	way, at := flat(contact.Normal).Neg().Normalize(), flat(contact.Point)
	fastest := float64(pushSpeed)
	if p.joints != nil {
		fastest = doorPushSpeed
	}
	lacking := mgl64.Clamp(flat(velocity).Dot(way), 0, fastest) - p.body.VelocityAtWorldPoint(at).Dot(way)
	if lacking < 1e-3 {
		return
	}
	lever := at.Sub(p.body.Position()).Cross(way)
	mass := 1 / (1/p.body.Mass() + lever*lever/p.body.Moment())
	// cp moves bodies before it solves contacts, so an impulse would drive a crate into a wall.
	p.body.ApplyForceAtWorldPoint(way.Mult(min(lacking*mass/dt, pushForce)), at)
	s.idle = 0
}
