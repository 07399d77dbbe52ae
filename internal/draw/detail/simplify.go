package detail

import (
	"slices"
)

// patch is a cluster while it is made coarser, by moving one vertex at a time onto a neighbour.
type patch struct {
	values   []Values // by the builder's vertex
	faces    []facet
	vertices []vertex
	count    int // of the faces that are left
}

type facet struct {
	Face
	local  [3]int32
	normal vec // of unit length, before any move
	gone   bool
}

// vertex is a place. Each face has one of the builder's vertices there.
type vertex struct {
	position vec     // from the patch's first corner
	planes   quadric // of the faces that it stands for
	fan      []int32

	fixed   bool // on a border or where seams meet, or gone
	seam    bool // its faces have two looks, so it may move only along the line between them
	stale   bool // its fan has changed since its move was chosen
	onto    int32
	cost    float64 // the error that the move would leave, in metres; until it is checked, the least that it may be
	checked bool
	room    float32 // the least of its faces'
}

// widestFan bounds the work on a vertex.
const widestFan = 24

// simplify keeps a share of the faces inside a cluster's border, or as few as an error of limit allows, and returns their error.
func (t *builder) simplify(faces []Face, share, limit float64) (coarse []Face, worst float64) {
	p := t.newPatch(faces)
	goal := float64(p.count)
	for i := range p.vertices {
		if !p.vertices[i].fixed {
			goal -= 2 * (1 - share) // a move takes two faces
		}
	}
	var queue []move
	for float64(p.count) > goal {
		queue = p.listMoves(queue[:0], limit)
		if len(queue) == 0 {
			break
		}
		// The dearer half waits, since these moves may open cheaper ones.
		dearest := max(queue[len(queue)/2].cost, worst, exact)
		for _, next := range queue {
			v := &p.vertices[next.vertex]
			if v.stale || next.cost > dearest || float64(p.count) <= goal {
				continue
			}
			p.check(next.vertex)
			if v.cost <= dearest {
				worst = max(worst, v.cost)
				p.move(next.vertex)
			}
		}
	}
	if p.count == len(faces) {
		return faces, 0
	}
	coarse = make([]Face, 0, p.count)
	for i := range p.faces {
		if f := &p.faces[i]; !f.gone {
			coarse = append(coarse, f.Face)
		}
	}
	return coarse, worst
}

func (t *builder) newPatch(faces []Face) *patch {
	const usualFan = 8
	p := &patch{values: t.values, faces: make([]facet, len(faces)), vertices: make([]vertex, 0, len(faces)*2/3), count: len(faces)}
	local, room := make(map[uint32]int32, len(faces)), []int32(nil)
	for i, face := range faces {
		f := &p.faces[i]
		f.Face = face
		for k, id := range face.Corners {
			index, known := local[t.places[id]]
			if !known {
				if len(room) == 0 {
					room = make([]int32, 64*usualFan)
				}
				at := t.positions[id].Sub(t.positions[faces[0].Corners[0]])
				index, local[t.places[id]] = int32(len(p.vertices)), int32(len(p.vertices))
				p.vertices = append(p.vertices, vertex{position: vec{at[0], at[1], at[2]}, fan: room[:0:usualFan], stale: true, room: face.room})
				room = room[usualFan:]
			}
			f.local[k], p.vertices[index].fan = index, append(p.vertices[index].fan, int32(i))
			p.vertices[index].room = min(p.vertices[index].room, face.room)
		}
		normal := p.normalOf(f.local[0], f.local[1], f.local[2])
		f.normal = normal.times(1 / normal.size())
		plane := quadricOf(normal, p.vertices[f.local[0]].position)
		for _, corner := range f.local {
			p.vertices[corner].planes.add(&plane)
		}
	}
	for i := range p.vertices {
		changes, closed := p.ring(int32(i))
		p.vertices[i].fixed, p.vertices[i].seam = !closed || changes > 2, changes > 0
	}
	return p
}

// normalOf is twice as long as the triangle's area.
func (p *patch) normalOf(a, b, c int32) vec {
	origin := p.vertices[a].position
	return p.vertices[b].position.sub(origin).cross(p.vertices[c].position.sub(origin))
}

// rim returns the corners that follow v in a face.
func (f *facet) rim(v int32) (next, last int32) {
	switch v {
	case f.local[0]:
		return f.local[1], f.local[2]
	case f.local[1]:
		return f.local[2], f.local[0]
	}
	return f.local[0], f.local[1]
}

func (p *patch) move(index int32) {
	v := &p.vertices[index]
	h, _ := p.heirsOf(index, v.onto)
	for _, i := range v.fan {
		f := &p.faces[i]
		next, last := f.rim(index)
		p.vertices[next].stale, p.vertices[next].room = true, min(p.vertices[next].room, v.room)
		f.gone = next == v.onto || last == v.onto
		if f.gone {
			p.count--
			for _, corner := range [2]*vertex{&p.vertices[next], &p.vertices[last]} {
				corner.fan = slices.DeleteFunc(corner.fan, func(other int32) bool { return other == i })
			}
			continue
		}
		k := slices.Index(f.local[:], index)
		f.local[k], f.Corners[k], f.room = v.onto, h.to[h.sideOf(f.Corners[k])], min(f.room, v.room)
		p.vertices[v.onto].fan = append(p.vertices[v.onto].fan, i)
	}
	p.vertices[v.onto].planes.add(&v.planes)
	v.fixed, v.fan = true, nil
}
