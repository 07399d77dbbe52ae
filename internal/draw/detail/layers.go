package detail

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	layerReach = 0.5  // metres; an error of more is allowed only deep in the fog
	leastGap   = 1e-3 // metres; nearer surfaces fight whatever is done
	parallel   = 0.8  // the least cosine between two layers
	roomShare  = 0.2  // of a gap; both layers move, and errors add up from copy to copy
)

// layers finds the faces that lie close over or under another surface, as a road does on a hill.
// A coarser copy of either would let the lower one through.
type layers struct {
	*builder
	mesh        *collide.Mesh
	faces       []Face
	own, others collide.World
}

func (t *builder) findLayers(mesh *collide.Mesh, faces []Face, near []collide.Collider) {
	l := layers{builder: t, mesh: mesh, faces: faces}
	_, _ = l.own.Add(collide.Collider{Shape: mesh.Shape()}) // a mesh is a valid shape
	low, high := mesh.Shape().Bounds(qcam.Pose{})
	for _, other := range near {
		if _, err := l.others.Add(other); err != nil {
			continue
		}
		other.Shape.Mesh().Cull(planesRound(Box{low, high}, layerReach, other.Pose), func(_ int, triangle *collide.Triangle) {
			l.probe(nil, other.Pose.ToWorld(triangle[0]), other.Pose.ToWorld(triangle[1]), other.Pose.ToWorld(triangle[2]))
		})
	}
	for i := range faces {
		corners := faces[i].Corners
		l.probe(&faces[i], t.positions[corners[0]], t.positions[corners[1]], t.positions[corners[2]])
	}
}

// probe looks out from both sides of a triangle. from is its face, or nil if it is another mesh's.
func (l *layers) probe(from *Face, a, b, c mgl64.Vec3) {
	const mostSurfaces = 3 // that are passed, such as a slab's own underside
	middle, normal := a.Add(b).Add(c).Mul(1.0/3), b.Sub(a).Cross(c.Sub(a)).Normalize()
	for _, way := range [2]mgl64.Vec3{normal, normal.Mul(-1)} {
		next := func(world *collide.World, gap float64) (qcam.Hit, bool) {
			gap += leastGap
			hit, found := world.SweepSphere(qcam.Sweep{Origin: middle.Add(way.Mul(gap)), Direction: way, Length: layerReach - gap}, qcam.Filter{})
			hit.Distance += gap
			return hit, found && math.Abs(hit.Normal.Dot(way)) > parallel
		}
		if from != nil && l.others.Len() > 0 {
			if hit, found := next(&l.others, 0); found {
				from.confine(hit.Distance)
			}
		}
		hit, found := next(&l.own, 0)
		for i := 0; i < mostSurfaces && found && !l.meet(from, normal, hit); i++ {
			hit, found = next(&l.own, hit.Distance)
		}
	}
}

// meet confines a face, which may be nil, and those at a hit, if they are layers. The far side of a solid is none.
func (l *layers) meet(from *Face, normal mgl64.Vec3, hit qcam.Hit) (layered bool) {
	l.mesh.Cull(planesRound(Box{hit.Point, hit.Point}, leastGap, qcam.Pose{}), func(index int, triangle *collide.Triangle) {
		if l.faceOf[index] < 0 {
			return
		}
		other := &l.faces[l.faceOf[index]]
		if box := l.boxOf(*other); !box.Near(hit.Point, leastGap) {
			return
		}
		own := triangle[1].Sub(triangle[0]).Cross(triangle[2].Sub(triangle[0])).Normalize()
		if math.Abs(own.Dot(hit.Point.Sub(triangle[0]))) > leastGap/2 {
			return
		}
		if from != nil && own.Dot(normal) < 0 && (from.hasInside() || other.hasInside()) {
			return
		}
		layered = true
		other.confine(hit.Distance)
	})
	if layered && from != nil {
		from.confine(hit.Distance)
	}
	return layered
}

// hasInside reports whether a face's winding can be trusted to say which side is seen.
func (f *Face) hasInside() bool { return f.OneSided || f.Shell >= 0 }

func (f *Face) confine(gap float64) { f.room = min(f.room, float32(roomShare*gap)) }

// planesRound returns the sides of a box with a margin, in the frame of something that stands at a pose.
func planesRound(box Box, margin float64, pose qcam.Pose) []mgl64.Vec4 {
	planes := make([]mgl64.Vec4, 0, 6)
	for k := range 3 {
		var axis mgl64.Vec3
		axis[k] = 1
		axis = pose.ToLocal(pose.Position.Add(axis))
		planes = append(planes, axis.Vec4(pose.Position[k]-box.Low[k]+margin), axis.Mul(-1).Vec4(box.High[k]+margin-pose.Position[k]))
	}
	return planes
}
