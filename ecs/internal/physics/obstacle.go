package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/jakecoffman/cp/v2"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// A prop's categories in cp are the bands, each 1 m high, that it reaches into. The bands repeat.
const (
	heightBands           = 31
	obstacleCategory uint = 1 << heightBands
	propCategories        = obstacleCategory - 1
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
	triangles map[int]bool // those that have been looked at; nil if it is mirrored whole
	shift     mgl64.Vec3   // how far it went in this step
	moves     bool         // it has ever moved
}

// shapePose returns where a collider's shape is, as of the latest physics step.
func shapePose(w donburi.World, entity donburi.Entity, collider *components.ColliderData) qcam.Pose {
	var pose qcam.Pose
	if placed := components.Get(w, entity, components.WorldTransform); placed != nil {
		pose = *placed
	}
	return qcam.Pose{Position: pose.ToWorld(collider.Offset), Rotation: pose.Rotation}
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
		if tilted(pose) { // it may be a ramp
			o.triangles = map[int]bool{}
			break
		}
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

// tilted reports whether none of a pose's axes is upright.
func tilted(pose qcam.Pose) bool {
	up := pose.Rotation.Conjugate().Rotate(mgl64.Vec3{0, 1, 0})
	return max(math.Abs(up[0]), math.Abs(up[1]), math.Abs(up[2])) < 1-1e-9
}

func pick(low, high mgl64.Vec3, corner, axis int) float64 {
	if corner>>axis&1 == 0 {
		return low[axis]
	}
	return high[axis]
}

// mirrorTriangles adds the steep triangles of a mesh or a tilted box near a point. Gentler ones are floors.
func (s *Space) mirrorTriangles(o *obstacle, centre mgl64.Vec3, reach float64) {
	at := o.pose.ToLocal(centre)
	var planes [6]mgl64.Vec4
	for k := range 3 {
		planes[k][k], planes[k][3] = 1, reach-at[k]
		planes[k+3][k], planes[k+3][3] = -1, reach+at[k]
	}
	add := func(index int, t *collide.Triangle) {
		if o.triangles[index] {
			return
		}
		o.triangles[index] = true
		normal := o.pose.Rotation.Rotate(t[1].Sub(t[0]).Cross(t[2].Sub(t[0])))
		if !(math.Abs(normal[1]) < floorNormal*normal.Len()) {
			return
		}
		corners := *t
		s.addHull(o, corners[:], 0.01).face = &corners
	}
	if mesh := o.collider.Shape.Mesh(); mesh != nil {
		mesh.Cull(planes[:], add)
		return
	}
	_, half := o.collider.Shape.Bounds(qcam.Pose{})
	for i := range unitBox {
		t := boxTriangle(i, half)
		add(i, &t)
	}
}

// addHull adds the shadow on the ground of some points in the obstacle's frame, grown by radius.
func (s *Space) addHull(o *obstacle, points []mgl64.Vec3, radius float64) *shapeOwner {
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
	shape.UserData = &shapeOwner{heights: span, obstacle: o}
	shape.SetFriction(0.4)
	shape.SetFilter(cp.NewShapeFilter(cp.NO_GROUP, obstacleCategory, propCategories))
	o.shapes = append(o.shapes, s.space.AddShape(shape))
	return ownerOf(shape)
}
