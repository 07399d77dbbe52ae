package detail

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam/collide"
)

// Look is how a triangle is painted.
type Look struct {
	Group    uint64 // triangles of different groups are never merged
	Curved   bool   // it is lit by its corners' normals, which are among their values
	Holed    bool   // it can be seen through
	OneSided bool   // its back is never drawn
	Corners  [3]Corner
}

// Corner is what varies over a triangle.
type Corner struct {
	Own    uint32 // the caller's name for it
	Values Values
}

// Values are u and v, a normal, and a colour.
type Values [8]float32

// weld gives triangles shared vertices where they have the same place and look, and finds the closed surfaces.
// If they are grouped, all of a group name one source, which stays in the processor's cache.
func (t *builder) weld(count int, each func(visit func(int, *collide.Triangle)), look func(int) Look, grouped bool) []Face {
	type twin struct {
		group uint64
		next  int32 // another vertex at the same place, or −1
	}
	const mostTwins = 16 // that are searched
	var twins []twin
	sources := map[uint64]int32{}
	var latest []int32 // by place
	places := make(map[[3]int64]uint32, count/2)
	faces, edges := make([]Face, 0, count), make([]edge, 0, 3*count)
	t.faceOf = slices.Repeat([]int32{-1}, count)
	each(func(index int, triangle *collide.Triangle) {
		own := look(index)
		face, at := Face{Source: int32(index), room: math.MaxFloat32, Curved: own.Curved, OneSided: own.OneSided}, [3]uint32{}
		if source, known := sources[own.Group]; known {
			face.Source = source
		} else if grouped {
			sources[own.Group] = face.Source
		}
		for k, position := range triangle {
			key := [3]int64{int64(math.Round(position[0] / exact)), int64(math.Round(position[1] / exact)), int64(math.Round(position[2] / exact))}
			place, known := places[key]
			if known {
				position = t.positions[latest[place]]
			} else {
				place, places[key], latest = uint32(len(latest)), uint32(len(latest)), append(latest, -1)
			}
			vertex := latest[place]
			for tries := 0; vertex >= 0 && (twins[vertex].group != own.Group || !t.values[vertex].like(&own.Corners[k].Values)); tries++ {
				vertex = twins[vertex].next
				if tries == mostTwins {
					vertex = -1
				}
			}
			if vertex < 0 {
				vertex, twins = int32(len(twins)), append(twins, twin{own.Group, latest[place]})
				latest[place], t.positions = vertex, append(t.positions, position)
				t.places = append(t.places, place)
				t.own, t.values = append(t.own, own.Corners[k].Own), append(t.values, own.Corners[k].Values)
			}
			face.Corners[k], at[k] = uint32(vertex), place
		}
		if at[0] == at[1] || at[1] == at[2] || at[2] == at[0] {
			return
		}
		for k := range 3 {
			from, to := at[k], at[(k+1)%3]
			edges = append(edges, edge{uint64(min(from, to))<<32 | uint64(max(from, to)), int32(len(faces)), from < to, own.Holed})
		}
		t.faceOf[index], faces = int32(len(faces)), append(faces, face)
	})
	t.findShells(faces, edges)
	return faces
}

func (v *Values) like(other *Values) bool {
	for k := range v {
		if gap := v[k] - other[k]; !(gap < 1e-5 && gap > -1e-5 || k >= 2 && gap < 2e-3 && gap > -2e-3) {
			return false
		}
	}
	return true
}

// edge is one side of a face, between two places.
type edge struct {
	ends           uint64
	face           int32
	forward, holed bool
}

// findShells marks the faces of each surface on which every edge has two opaque faces, wound alike. From outside, its back faces are hidden.
func (t *builder) findShells(faces []Face, edges []edge) {
	leaders, open := make([]int32, len(faces)), make([]bool, len(faces))
	for i := range leaders {
		leaders[i] = int32(i)
	}
	leader := func(face int32) int32 {
		for ; leaders[face] != face; face = leaders[face] {
			leaders[face] = leaders[leaders[face]]
		}
		return face
	}
	slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.ends, b.ends) })
	for len(edges) > 0 {
		count := 1
		for count < len(edges) && edges[count].ends == edges[0].ends {
			count++
		}
		paired := count == 2 && edges[0].forward != edges[1].forward && !edges[0].holed && !edges[1].holed
		paired = paired && faces[edges[0].face].OneSided == faces[edges[1].face].OneSided
		if paired {
			a, b := leader(edges[0].face), leader(edges[1].face)
			leaders[max(a, b)], open[min(a, b)] = min(a, b), open[a] || open[b]
		}
		for i := 0; i < count && !paired; i++ {
			open[leader(edges[i].face)] = true
		}
		edges = edges[count:]
	}

	var volumes []float64 // six times over
	for i := range faces {
		face, first := &faces[i], leader(int32(i))
		switch {
		case open[first]:
			face.Shell = -1
			continue
		case int(first) == i: // a leader comes before its followers
			face.Shell, t.Shells, volumes = int32(len(t.Shells)), append(t.Shells, Shell{Box: emptyBox(), Curved: true}), append(volumes, 0)
		default:
			face.Shell = faces[first].Shell
		}
		shell := &t.Shells[face.Shell]
		shell.Faces, shell.Curved = shell.Faces+1, shell.Curved && face.Curved
		var corners [3]mgl64.Vec3
		for k, vertex := range face.Corners {
			shell.include(&t.positions[vertex])
			corners[k] = t.positions[vertex].Sub(t.positions[faces[first].Corners[0]])
		}
		volumes[face.Shell] += corners[0].Dot(corners[1].Cross(corners[2]))
	}
	for i, volume := range volumes {
		t.Shells[i].Room = volume < -exact*exact
	}
	for i := range faces {
		faces[i].Inward = faces[i].Shell >= 0 && !faces[i].OneSided && t.Shells[faces[i].Shell].Room
	}
}
