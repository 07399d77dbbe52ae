package physics

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	groundDrag    = 14   // m/s², the floor's friction
	spinDrag      = 25   // rad/s²
	hingeDrag     = 0.25 // rad/s², enough to bring a door to rest
	gravity       = 24   // m/s²
	pushForce     = 1200 // newtons that a character can apply
	pushSpeed     = 3    // m/s at which a crate is pushed at most
	doorPushSpeed = 6
)

// prop is a crate, a barrel or a door.
type prop struct {
	id     uint64
	body   *cp.Body
	shape  *cp.Shape
	joints []*cp.Constraint // a door's
	heights
	size      mgl64.Vec3
	offset    mgl64.Vec3 // from the entity's origin to the body's centre
	fallSpeed float64
}

// AddProp makes a body of mass kilograms for a collider at pose; with a hinge,
// it is pinned at the pose's origin. Of a turned or mesh collider, only the
// upright box round it counts.
func (s *Space) AddProp(id uint64, collider *components.ColliderData, pose qcam.Pose, mass float64, hinge *components.HingeData) {
	s.Remove(id)
	low, high := collider.Shape.Bounds(qcam.Pose{Position: collider.Offset})
	p := &prop{id: id, size: high.Sub(low), offset: low.Add(high).Mul(0.5)}
	creating.Lock()
	p.body = cp.NewBody(mass, max(cp.MomentForBox(mass, p.size[0], p.size[2]), 1e-3))
	creating.Unlock()
	centre := pose.ToWorld(p.offset)
	p.body.SetPosition(flat(centre))
	p.body.SetAngle(angleOf(pose))
	p.heights = heights{centre[1] - p.size[1]/2, centre[1] + p.size[1]/2}
	s.space.AddBody(p.body)

	if kind := collider.Shape.Kind(); kind == collide.KindSphere || kind == collide.KindCapsule {
		p.shape = cp.NewCircle(p.body, p.size[0]/2, cp.Vector{})
	} else {
		p.shape = cp.NewBox(p.body, max(p.size[0], 0.01), max(p.size[2], 0.01), 0)
	}
	p.shape.UserData = &p.heights
	p.shape.SetCollisionType(propType)
	p.shape.SetFriction(0.4)
	s.space.AddShape(p.shape)

	if hinge != nil {
		// A door meets other props but not the wall in which it hangs.
		p.shape.SetFilter(cp.NewShapeFilter(cp.NO_GROUP, propCategory, propCategory))
		frame, closed, limit := s.space.StaticBody, p.body.Angle(), mgl64.DegToRad(hinge.Limit)
		p.joints = []*cp.Constraint{
			cp.NewPivotJoint(frame, p.body, flat(pose.Position)),
			cp.NewRotaryLimitJoint(frame, p.body, closed-limit, closed+limit),
			cp.NewDampedRotarySpring(frame, p.body, -closed, mass*0.9, mass*1.1),
		}
		for _, joint := range p.joints {
			s.space.AddConstraint(joint)
		}
	}
	s.props[id], s.order, s.idle = p, append(s.order, p), 0
}

func (s *Space) removeProp(p *prop) {
	for _, joint := range p.joints {
		s.space.RemoveConstraint(joint)
	}
	s.space.RemoveShape(p.shape) // RemoveBody would leave it behind
	s.space.RemoveBody(p.body)
	delete(s.props, p.id)
	s.order = slices.DeleteFunc(s.order, func(other *prop) bool { return other == p })
}

// Pose returns where a prop's entity is.
func (s *Space) Pose(id uint64) (qcam.Pose, bool) {
	p := s.props[id]
	if p == nil {
		return qcam.Pose{}, false
	}
	pose := p.centre()
	pose.Position = pose.ToWorld(p.offset.Mul(-1))
	return pose, true
}

func (p *prop) centre() qcam.Pose {
	at := p.body.Position()
	return qcam.Pose{
		Position: mgl64.Vec3{at.X, (p.low + p.high) / 2, at.Y},
		Rotation: qcam.Angles{Yaw: -mgl64.RadToDeg(p.body.Angle())}.Rotation(),
	}
}

// Push lets a character that touches a prop, and wants to move at velocity,
// shove it for dt seconds. The force is limited, since a kinematic pusher would
// drive crates through walls. A character that stands still stops the prop.
func (s *Space) Push(contact qcam.Hit, velocity mgl64.Vec3, dt float64) {
	p := s.props[contact.Owner]
	if p == nil || math.Abs(contact.Normal[1]) > 0.6 {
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

// settle applies friction and gravity, and reports whether the prop is moving.
func (p *prop) settle(world *collide.World, dt float64) bool {
	velocity, spin := p.body.Velocity(), p.body.AngularVelocity()
	moving := velocity.LengthSq() > 1e-5 || math.Abs(spin) > 3e-3
	if p.joints != nil {
		p.body.SetAngularVelocity(spin - mgl64.Clamp(spin, -hingeDrag*dt, hingeDrag*dt))
		return moving
	}
	floor := p.floor(world, (p.fallSpeed+gravity*dt)*dt)
	drop := p.low - floor
	if fall := (p.fallSpeed + gravity*dt) * dt; drop > fall {
		drop, p.fallSpeed = fall, fall/dt
	} else {
		p.fallSpeed = 0
		p.body.SetVelocityVector(velocity.Sub(velocity.Clamp(groundDrag * dt)))
		p.body.SetAngularVelocity(spin - mgl64.Clamp(spin, -spinDrag*dt, spinDrag*dt))
	}
	if math.Abs(drop) < 1e-6 {
		return moving
	}
	p.low, p.high = p.low-drop, p.high-drop
	return true
}

// floor returns the height of the highest ground under the prop's middle or
// corners, looking no more than reach metres below it.
func (p *prop) floor(world *collide.World, reach float64) float64 {
	const lift, radius = 0.1, 0.01 // the probes start inside the prop, so that a rising floor carries it
	self := [1]uint64{p.id}
	filter := qcam.Filter{Ignore: self[:], Exclude: unfelt}
	centre, floor := p.centre(), math.Inf(-1)
	for _, spot := range [5][2]float64{{0, 0}, {-0.47, -0.47}, {-0.47, 0.47}, {0.47, 0.47}, {0.47, -0.47}} {
		from := centre.ToWorld(mgl64.Vec3{spot[0] * p.size[0], lift - p.size[1]/2, spot[1] * p.size[2]})
		sweep := qcam.Sweep{Origin: from, Direction: mgl64.Vec3{0, -1, 0}, Length: lift + reach, Radius: radius}
		if hit, ok := world.SweepSphere(sweep, filter); ok && !hit.StartedInside {
			if floor = max(floor, hit.Point[1]); p.body.Velocity() == (cp.Vector{}) && math.Abs(floor-p.low) < 1e-6 {
				break // at rest on it
			}
		}
	}
	return floor
}
