package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// prop is a crate, a barrel or a door.
type prop struct {
	id     uint64
	body   *cp.Body
	shape  *cp.Shape
	joints []*cp.Constraint // a door's
	hinge  *pin
	round  bool
	heights
	size    mgl64.Vec3
	offset  mgl64.Vec3 // from the entity's origin to the body's centre
	entered bool       // it is in cp, and not waiting for room
	gone    bool       // it leaves the lists and cp before the next step

	fallSpeed float64
	rise      float64 // metres that it went up when it last settled
	support   uint64  // what it rests on, or 0
	settled   bool    // it has looked for its first floor
	perched   bool    // it has come down on a face too steep to be pushed onto
	pinned    bool    // between its support and a ceiling

	from     cp.Vector // where the step began
	stride   float64   // metres that it slid in the last step
	crushers []uint64  // movers that pass through it
	pressed  bool      // one of them touched it in this step
}

// pin is where a door hangs, with its angles in radians.
type pin struct {
	at            cp.Vector
	closed, limit float64
}

// AddProp makes a body of mass kilograms for a collider at pose; with a hinge,
// it is pinned at the pose's origin. Of a turned or mesh collider, only the
// upright box round it counts.
func (s *Space) AddProp(id uint64, collider *components.ColliderData, pose qcam.Pose, mass float64, hinge *components.HingeData) {
	s.Remove(id)
	low, high := collider.Shape.Bounds(qcam.Pose{Position: collider.Offset})
	p := &prop{id: id, size: high.Sub(low), offset: low.Add(high).Mul(0.5)}
	p.round = collider.Shape.Kind() == collide.KindSphere || collider.Shape.Kind() == collide.KindCapsule
	centre := pose.ToWorld(p.offset)
	p.heights = heights{centre[1] - p.size[1]/2, centre[1] + p.size[1]/2}
	if hinge != nil {
		p.hinge = &pin{flat(pose.Position), angleOf(pose) + mgl64.DegToRad(hinge.Open), mgl64.DegToRad(hinge.Limit)}
	}
	s.build(p, mass, flat(centre), angleOf(pose))
	s.props[id], s.waiting = p, append(s.waiting, p)
}

// build makes a prop's parts in cp, without adding them.
func (s *Space) build(p *prop, mass float64, centre cp.Vector, angle float64) {
	creating.Lock()
	p.body = cp.NewBody(mass, max(cp.MomentForBox(mass, p.size[0], p.size[2]), 1e-3))
	creating.Unlock()
	p.body.SetPosition(centre)
	p.body.SetAngle(angle)
	if p.round {
		p.shape = cp.NewCircle(p.body, p.size[0]/2, cp.Vector{})
	} else {
		p.shape = cp.NewBox(p.body, max(p.size[0], 0.01), max(p.size[2], 0.01), 0)
	}
	p.shape.UserData = &shapeOwner{heights: &p.heights, prop: p}
	p.shape.SetCollisionType(propType)
	p.shape.SetFriction(0.4)

	if p.hinge != nil {
		frame, closed, limit := s.space.StaticBody, p.hinge.closed, p.hinge.limit
		p.joints = []*cp.Constraint{
			cp.NewPivotJoint(frame, p.body, p.hinge.at),
			cp.NewRotaryLimitJoint(frame, p.body, closed-limit, closed+limit),
			cp.NewDampedRotarySpring(frame, p.body, -closed, mass*0.9, mass*1.1),
		}
	}
}

// HasProp reports whether an id is a prop's.
func (s *Space) HasProp(id uint64) bool { return s.props[id] != nil }

func (s *Space) enter(p *prop) {
	s.space.AddBody(p.body)
	p.refilter()
	s.space.AddShape(p.shape)
	for _, joint := range p.joints {
		s.space.AddConstraint(joint)
	}
	p.entered, s.order, s.idle = true, append(s.order, p), 0
}

// refilter lets cp pass over pairs of props whose heights are far apart, as in a tall stack.
func (p *prop) refilter() {
	var bands uint
	for i := 0.0; i < heightBands && math.Floor(p.low)+i <= p.high; i++ {
		band := math.Floor(p.low) + i
		bands |= 1 << uint(band-heightBands*math.Floor(band/heightBands))
	}
	p.shape.Filter = cp.NewShapeFilter(cp.NO_GROUP, bands, bands)
	if p.joints == nil { // a door meets other props but not the wall in which it hangs
		p.shape.Filter.Mask |= obstacleCategory
	}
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

func (p *prop) middle() mgl64.Vec3 {
	at := p.body.Position()
	return mgl64.Vec3{at.X, (p.low + p.high) / 2, at.Y}
}

func (p *prop) centre() qcam.Pose {
	return qcam.Pose{Position: p.middle(), Rotation: qcam.Angles{Yaw: -mgl64.RadToDeg(p.body.Angle())}.Rotation()}
}

// inradius is that of the largest ball inside the prop.
func (p *prop) inradius() float64 { return min(p.size[0], p.size[1], p.size[2]) / 2 }
