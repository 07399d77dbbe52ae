package detail

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// Skin is one material's part of a mesh that bends. Its coarser copies use some of its own vertices, so they bend with it.
type Skin struct {
	Indices   []uint32
	Positions []mgl64.Vec3
	Normals   [][3]float32               // may be nil
	Holed     bool                       // it can be seen through
	Values    func(vertex uint32) Values // what must not slide
}

// Copy is triangles that stand for a whole Skin.
type Copy struct {
	Indices []uint32
	Closed  int // the first so many are of closed surfaces, wound outward
}

// skinFace is a triangle of one of some skins.
type skinFace struct {
	skin     int
	vertices [3]uint32
}

// Coarsen calls take for each of some limits on the error, which must rise, with a copy of each skin
// and about how far they are from the mesh. A limit of 0 keeps every triangle.
func Coarsen(skins []Skin, limits []float64, take func(step int, copies []Copy, distance float64)) {
	var sources []skinFace
	for i, s := range skins {
		for vertices := range slices.Chunk(s.Indices, 3) {
			sources = append(sources, skinFace{i, [3]uint32(vertices)})
		}
	}
	t := &builder{}
	faces := t.weldSkins(skins, sources)
	twins := make([][]uint32, len(t.positions)) // they differ only in their normals
	for _, face := range faces {
		for k, id := range face.Corners {
			twins[id] = append(twins[id], sources[face.Source].vertices[k])
		}
	}
	distance := 0.0
	for step, limit := range limits {
		if limit > 0 {
			var added float64
			faces, added = t.simplify(faces, 0, limit)
			distance = math.Hypot(distance, added)
		}
		copies := make([]Copy, len(skins))
		for _, closed := range [2]bool{true, false} {
			for _, face := range faces {
				if (face.Shell >= 0 && !t.Shells[face.Shell].Room) != closed {
					continue
				}
				source := sources[face.Source]
				if limit > 0 {
					source.vertices = skins[source.skin].choose(twins[face.Corners[0]], twins[face.Corners[1]], twins[face.Corners[2]])
				}
				copies[source.skin].add(source.vertices, closed)
			}
		}
		for i, source := range sources {
			if limit == 0 && t.faceOf[i] < 0 { // it has no area, but may open as the mesh bends
				copies[source.skin].add(source.vertices, false)
			}
		}
		take(step, copies, distance)
	}
}

func (c *Copy) add(vertices [3]uint32, closed bool) {
	c.Indices = append(c.Indices, vertices[:]...)
	if closed {
		c.Closed = len(c.Indices)
	}
}

func (t *builder) weldSkins(skins []Skin, sources []skinFace) []Face {
	return t.weld(len(sources), func(visit func(int, *collide.Triangle)) {
		for i, source := range sources {
			at := skins[source.skin].Positions
			visit(i, &collide.Triangle{at[source.vertices[0]], at[source.vertices[1]], at[source.vertices[2]]})
		}
	}, func(i int) Look {
		s := &skins[sources[i].skin]
		look := Look{Group: uint64(sources[i].skin), Holed: s.Holed}
		for k, vertex := range sources[i].vertices {
			look.Corners[k] = Corner{vertex, s.Values(vertex)}
		}
		return look
	}, false)
}

// choose takes for each corner of a triangle a twin whose normal suits it, so that creases stay sharp.
func (s *Skin) choose(corners ...[]uint32) (vertices [3]uint32) {
	origin := s.Positions[corners[0][0]]
	n := s.Positions[corners[1][0]].Sub(origin).Cross(s.Positions[corners[2][0]].Sub(origin)).Normalize()
	facing := mgl32.Vec3{float32(n[0]), float32(n[1]), float32(n[2])}
	const crease = 0.6 // a cosine; short of this, the first twin will do, and fewer vertices are used
	for k, twins := range corners {
		best := twins[0]
		for _, twin := range twins {
			if s.Normals != nil && facing.Dot(s.Normals[best]) < min(crease, facing.Dot(s.Normals[twin])) {
				best = twin
			}
		}
		vertices[k] = best
	}
	return vertices
}
