package solid

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// Rays are the directions, in the world, in which [Enclose] looks: up, four
// sides, and down. They lean a little, to miss the edges of regular meshes.
var Rays = [6]mgl64.Vec3{
	mgl64.Vec3{0.0131, 1, 0.0073}.Normalize(),
	mgl64.Vec3{1, 0.0113, 0.0171}.Normalize(), mgl64.Vec3{-1, 0.0089, 0.0127}.Normalize(),
	mgl64.Vec3{0.0157, 0.0101, 1}.Normalize(), mgl64.Vec3{-0.0109, 0.0139, -1}.Normalize(),
	mgl64.Vec3{0.0079, -1, -0.0149}.Normalize(),
}

// Shell is the closed part of a mesh that surrounds a point.
type Shell struct {
	Outward bool       // its faces look away from the point, like those of a block
	Exits   [6]float64 // metres along each of Rays to the first face that is wound that way
}

// Enclose reports whether a mesh collider surrounds a point on all sides.
func Enclose(c *collide.Collider, point mgl64.Vec3) (shell Shell, ok bool) {
	origin, inverse := c.Pose.ToLocal(point), c.Pose.Rotation.Normalize().Conjugate()
	for i, ray := range Rays {
		backs, fronts := cross(c.Shape.Mesh(), origin, inverse.Rotate(ray))
		if i == 0 {
			shell.Outward = backs.count > fronts.count
		}
		leaving, entering := backs, fronts
		if !shell.Outward {
			leaving, entering = fronts, backs
		}
		if i == len(Rays)-1 && !c.Shape.Mesh().Solid() {
			entering.count = min(entering.count, max(leaving.count-1, 0)) // the ground under a block may be an open sheet of the same mesh
		}
		if leaving.count <= entering.count {
			return shell, false
		}
		shell.Exits[i] = leaving.nearest
	}
	return shell, true
}

// Walled reports whether the shell round a point has no doorway at the point's height.
func (s *Shell) Walled(c *collide.Collider, point mgl64.Vec3) bool {
	const rays = 128 // 2.8° apart, which finds a door from 16 m away
	origin, inverse := c.Pose.ToLocal(point), c.Pose.Rotation.Normalize().Conjugate()
	for i := range rays {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.37) / rays)
		backs, fronts := cross(c.Shape.Mesh(), origin, inverse.Rotate(mgl64.Vec3{sin, 0.0031, cos}))
		if s.Outward && backs.count <= fronts.count || !s.Outward && fronts.count <= backs.count {
			return false
		}
	}
	return true
}

// Width returns the metres across the shell, along X or Z, whichever is less.
func (s *Shell) Width() float64 { return min(s.Exits[1]+s.Exits[2], s.Exits[3]+s.Exits[4]) }

// crossings are the faces that a ray meets from one side.
type crossings struct {
	count   int
	nearest float64 // metres
}

func cross(mesh *collide.Mesh, origin, way mgl64.Vec3) (backs, fronts crossings) {
	backs.nearest, fronts.nearest = math.Inf(1), math.Inf(1)
	u := way.Cross(mgl64.Vec3{0, 1, 0})
	if math.Abs(way[1]) > 0.7 {
		u = way.Cross(mgl64.Vec3{1, 0, 0})
	}
	v := way.Cross(u)
	var planes [5]mgl64.Vec4
	for i, normal := range [5]mgl64.Vec3{u, u.Mul(-1), v, v.Mul(-1), way} {
		planes[i] = normal.Vec4(1e-6 - normal.Dot(origin))
	}
	mesh.Cull(planes[:], func(_ int, t *collide.Triangle) {
		a, b, c := t[0].Sub(origin), t[1].Sub(origin), t[2].Sub(origin)
		ab, bc, ca := a.Cross(b).Dot(way), b.Cross(c).Dot(way), c.Cross(a).Dot(way)
		side := &backs
		if max(ab, bc, ca) < 0 {
			side = &fronts
		} else if !(min(ab, bc, ca) > 0) {
			return
		}
		if distance := a.Dot(b.Cross(c)) / (ab + bc + ca); distance > 0 {
			side.count++
			side.nearest = min(side.nearest, distance)
		}
	})
	return backs, fronts
}
