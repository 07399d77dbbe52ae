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

// prop is a crate, a barrel or a door.
type prop struct {
	id     uint64
	body   *cp.Body
	shape  *cp.Shape
	joints []*cp.Constraint // a door's
	heights
	size    mgl64.Vec3
	offset  mgl64.Vec3 // from the entity's origin to the body's centre
	entered bool       // it is in cp, and not waiting for room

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

	if kind := collider.Shape.Kind(); kind == collide.KindSphere || kind == collide.KindCapsule {
		p.shape = cp.NewCircle(p.body, p.size[0]/2, cp.Vector{})
	} else {
		p.shape = cp.NewBox(p.body, max(p.size[0], 0.01), max(p.size[2], 0.01), 0)
	}
	p.shape.UserData = &part{heights: &p.heights, prop: p}
	p.shape.SetCollisionType(propType)
	p.shape.SetFriction(0.4)

	if hinge != nil {
		frame, closed, limit := s.space.StaticBody, p.body.Angle()+mgl64.DegToRad(hinge.Open), mgl64.DegToRad(hinge.Limit)
		p.joints = []*cp.Constraint{
			cp.NewPivotJoint(frame, p.body, flat(pose.Position)),
			cp.NewRotaryLimitJoint(frame, p.body, closed-limit, closed+limit),
			cp.NewDampedRotarySpring(frame, p.body, -closed, mass*0.9, mass*1.1),
		}
	}
	s.props[id], s.waiting = p, append(s.waiting, p)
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

func (s *Space) removeProp(p *prop) {
	delete(s.props, p.id)
	if !p.entered {
		s.waiting = slices.DeleteFunc(s.waiting, func(other *prop) bool { return other == p })
		return
	}
	for _, joint := range p.joints {
		s.space.RemoveConstraint(joint)
	}
	s.space.RemoveShape(p.shape) // RemoveBody would leave it behind
	s.space.RemoveBody(p.body)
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

func (p *prop) middle() mgl64.Vec3 {
	at := p.body.Position()
	return mgl64.Vec3{at.X, (p.low + p.high) / 2, at.Y}
}

func (p *prop) centre() qcam.Pose {
	return qcam.Pose{Position: p.middle(), Rotation: qcam.Angles{Yaw: -mgl64.RadToDeg(p.body.Angle())}.Rotation()}
}

// inradius is that of the largest ball inside the prop.
func (p *prop) inradius() float64 { return min(p.size[0], p.size[1], p.size[2]) / 2 }
