package physics

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	propCategory uint = 1 << iota
	obstacleCategory
)

// mirrorMargin, in metres, is how far beyond a prop the scenery is mirrored: more than anything moves in a step.
const mirrorMargin = 0.5

// obstacle is a collider that props bump into. Scenery is mirrored into cp
// only once a prop comes near it, and a mesh only triangle by triangle.
type obstacle struct {
	id        uint64
	body      *cp.Body // kinematic, at the collider's centre
	shapes    []*cp.Shape
	collider  components.ColliderData
	pose      qcam.Pose    // of the shape, when last seen
	triangles map[int]bool // those of a mesh that have been looked at
}

// shapePose returns where a collider's shape is, as of the latest physics step.
func shapePose(w donburi.World, entity donburi.Entity, collider *components.ColliderData) qcam.Pose {
	var pose qcam.Pose
	if placed := components.Get(w, entity, components.WorldTransform); placed != nil {
		pose = *placed
	}
	return qcam.Pose{Position: pose.ToWorld(collider.Offset), Rotation: pose.Rotation}
}

func (s *Space) mirrorAround(w donburi.World, p *prop) {
	if p.joints != nil {
		return
	}
	centre, reach := p.centre().Position, p.size.Len()/2+mirrorMargin
	s.hits = components.Collision.Of(w).Overlaps(s.hits[:0], centre, centre, reach, qcam.Filter{Exclude: unfelt})
	for _, hit := range s.hits {
		collider := components.Get(w, donburi.Entity(hit.Owner), components.Collider)
		if collider == nil || s.props[hit.Owner] != nil {
			continue
		}
		o := s.obstacles[hit.Owner]
		if o == nil {
			o = s.addObstacle(hit.Owner, *collider, shapePose(w, donburi.Entity(hit.Owner), collider))
		}
		if o.triangles != nil && s.idle < restSteps {
			s.mirrorTriangles(o, centre, reach)
		}
	}
}

func (s *Space) addObstacle(id uint64, collider components.ColliderData, pose qcam.Pose) *obstacle {
	creating.Lock()
	o := &obstacle{id: id, body: cp.NewKinematicBody(), collider: collider, pose: pose}
	creating.Unlock()
	o.body.SetPosition(flat(pose.Position))
	s.space.AddBody(o.body)
	s.obstacles[id], s.mirrored = o, append(s.mirrored, o)

	low, high := collider.Shape.Bounds(qcam.Pose{})
	switch collider.Shape.Kind() {
	case collide.KindMesh:
		o.triangles = map[int]bool{}
	case collide.KindBox:
		var corners []mgl64.Vec3
		for i := range 8 {
			corners = append(corners, mgl64.Vec3{pick(low, high, i, 0), pick(low, high, i, 1), pick(low, high, i, 2)})
		}
		s.addHull(o, corners, 0)
	default:
		end := mgl64.Vec3{0, high[1] - high[0], 0}
		s.addHull(o, []mgl64.Vec3{end, end.Mul(-1)}, high[0])
	}
	return o
}

func pick(low, high mgl64.Vec3, corner, axis int) float64 {
	if corner>>axis&1 == 0 {
		return low[axis]
	}
	return high[axis]
}

// mirrorTriangles adds a mesh's steep triangles near a point. Gentler ones are floors.
func (s *Space) mirrorTriangles(o *obstacle, centre mgl64.Vec3, reach float64) {
	at := o.pose.ToLocal(centre)
	var planes [6]mgl64.Vec4
	for k := range 3 {
		planes[k][k], planes[k][3] = 1, reach-at[k]
		planes[k+3][k], planes[k+3][3] = -1, reach+at[k]
	}
	o.collider.Shape.Mesh().Cull(planes[:], func(index int, t *collide.Triangle) {
		if o.triangles[index] {
			return
		}
		o.triangles[index] = true
		if normal := o.pose.Rotation.Rotate(t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))); math.Abs(normal[1]) < 0.7*normal.Len() {
			s.addHull(o, t[:], 0.01)
		}
	})
}

// addHull adds the shadow on the ground of some points in the obstacle's frame, grown by radius.
func (s *Space) addHull(o *obstacle, points []mgl64.Vec3, radius float64) {
	span := &heights{math.Inf(1), math.Inf(-1)}
	outline := make([]cp.Vector, len(points))
	for i, point := range points {
		turned := o.pose.Rotation.Rotate(point)
		outline[i] = flat(turned)
		span.low, span.high = min(span.low, o.pose.Position[1]+turned[1]-radius), max(span.high, o.pose.Position[1]+turned[1]+radius)
	}
	var shape *cp.Shape
	switch count := cp.ConvexHull(len(outline), outline, nil, 1e-4); {
	case count >= 3:
		shape = cp.NewPolyShapeRaw(o.body, count, outline[:count], radius)
	case count == 2 && outline[0].Distance(outline[1]) > 1e-6:
		shape = cp.NewSegment(o.body, outline[0], outline[1], radius)
	default:
		shape = cp.NewCircle(o.body, max(radius, 0.01), outline[0])
	}
	shape.UserData = span
	shape.SetFriction(0.4)
	shape.SetFilter(cp.NewShapeFilter(cp.NO_GROUP, obstacleCategory, propCategory))
	o.shapes = append(o.shapes, s.space.AddShape(shape))
}

// followObstacles slides each mirror after its collider. One that has turned
// or changed is dropped, to be mirrored afresh if a prop is still near.
func (s *Space) followObstacles(w donburi.World, dt float64) {
	for i := len(s.mirrored) - 1; i >= 0; i-- {
		o := s.mirrored[i]
		entity := donburi.Entity(o.id)
		collider := components.Get(w, entity, components.Collider)
		if collider == nil || *collider != o.collider {
			s.removeObstacle(o)
			continue
		}
		pose := shapePose(w, entity, collider)
		moved := pose.Position.Sub(o.pose.Position)
		if pose.Rotation != o.pose.Rotation || !(moved.Len() < mirrorMargin) {
			s.removeObstacle(o)
			continue
		}
		o.body.SetPosition(flat(o.pose.Position))
		o.body.SetVelocityVector(flat(moved).Mult(1 / dt))
		if o.pose = pose; moved == (mgl64.Vec3{}) {
			continue
		}
		s.idle = 0
		for _, shape := range o.shapes {
			span := heightsOf(shape)
			span.low, span.high = span.low+moved[1], span.high+moved[1]
		}
	}
}

func (s *Space) removeObstacle(o *obstacle) {
	for _, shape := range o.shapes {
		s.space.RemoveShape(shape)
	}
	s.space.RemoveBody(o.body)
	delete(s.obstacles, o.id)
	s.mirrored = slices.DeleteFunc(s.mirrored, func(other *obstacle) bool { return other == o })
}
