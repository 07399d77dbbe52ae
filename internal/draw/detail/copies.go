package detail

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// Skin is a mesh that bends. Its coarser copies use some of its own vertices, so they bend with it.
type Skin struct {
	Indices   []uint32
	Positions []mgl64.Vec3
	Normals   [][3]float32               // may be nil
	Values    func(vertex uint32) Values // what must not slide
}

// Copy is triangles that stand for a whole Skin.
type Copy struct {
	Indices []uint32
	Closed  int     // the first so many are of closed surfaces, wound outward
	Error   float64 // about how far they are from the mesh
}

// Copies returns a copy for each of some limits on the error, which must rise. A limit of 0 keeps every triangle.
func (s *Skin) Copies(limits []float64) (copies []Copy) {
	t, count := &builder{}, len(s.Indices)/3
	faces := t.weld(count, func(visit func(int, *collide.Triangle)) {
		for i := range count {
			visit(i, &collide.Triangle{s.Positions[s.Indices[3*i]], s.Positions[s.Indices[3*i+1]], s.Positions[s.Indices[3*i+2]]})
		}
	}, func(i int) (look Look) {
		for k := range look.Corners {
			look.Corners[k] = Corner{s.Indices[3*i+k], s.Values(s.Indices[3*i+k])}
		}
		return look
	}, false)
	twins := make([][]uint32, len(t.positions)) // they differ only in their normals
	for _, face := range faces {
		for k, id := range face.Corners {
			twins[id] = append(twins[id], s.Indices[3*int(face.Source)+k])
		}
	}
	var made Copy
	for _, limit := range limits {
		var added float64
		if limit > 0 {
			faces, added = t.simplify(faces, 0, limit)
		}
		var closed, open []uint32
		for i := range faces {
			face, into := &faces[i], &open
			if face.Shell >= 0 && !t.Shells[face.Shell].Room {
				into = &closed
			}
			if limit == 0 {
				*into = append(*into, s.Indices[3*face.Source:][:3]...)
			} else {
				*into = s.appendTwins(*into, twins[face.Corners[0]], twins[face.Corners[1]], twins[face.Corners[2]])
			}
		}
		for i := 0; i < count && limit == 0; i++ {
			if t.faceOf[i] < 0 { // it may open as the mesh bends
				open = append(open, s.Indices[3*i:][:3]...)
			}
		}
		made = Copy{append(closed, open...), len(closed), math.Hypot(made.Error, added)}
		copies = append(copies, made)
	}
	return copies
}

// appendTwins adds a triangle, taking for each corner the twin whose normal suits it best, so that creases stay sharp.
func (s *Skin) appendTwins(indices []uint32, corners ...[]uint32) []uint32 {
	origin := s.Positions[corners[0][0]]
	n := s.Positions[corners[1][0]].Sub(origin).Cross(s.Positions[corners[2][0]].Sub(origin)).Normalize()
	facing := mgl32.Vec3{float32(n[0]), float32(n[1]), float32(n[2])}
	const crease = 0.6 // a cosine; short of this, the first twin will do, and fewer vertices are used
	for _, twins := range corners {
		best := twins[0]
		for _, twin := range twins {
			if s.Normals != nil && facing.Dot(s.Normals[best]) < min(crease, facing.Dot(s.Normals[twin])) {
				best = twin
			}
		}
		indices = append(indices, best)
	}
	return indices
}
