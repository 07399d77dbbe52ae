package render

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/draw/detail"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam/collide"
)

// trees keeps the clusters of each mesh for as long as it is drawn. All of a window's views share one.
type trees struct {
	current, previous map[treeKey]*meshTree
	age               int // calls of forgetUnused

	world donburi.World
	posed map[*model.Model]likenesses
}

type treeKey struct {
	mesh *collide.Mesh
	part *model.Part
}

type meshTree struct {
	*detail.Tree
	colors    []color.RGBA // as they were when it was built
	repainted bool         // so it has no coarser copies, which merge triangles of one colour
}

// forgetUnused drops the meshes that have not been drawn since the last call.
func (t *trees) forgetUnused() {
	t.age++
	clear(t.previous)
	t.current, t.previous = t.previous, t.current
	if t.current == nil {
		t.current = map[treeKey]*meshTree{}
	}
}

// of returns the tree of a mesh among some items.
func (t *trees) of(it *item, items []item) *detail.Tree {
	key := treeKey{it.look.Shape.Mesh(), it.part}
	known := cmp.Or(t.current[key], t.previous[key])
	if known == nil || !known.repainted && !known.stillHas(it.look.Colors, t.age) {
		repainted, near := known != nil, func() []collide.Collider { return it.meshesNear(items) }
		known = &meshTree{detail.Build(key.mesh, it.lookOf, !repainted, near), slices.Clone(it.look.Colors), repainted}
	}
	t.current[key] = known
	return known.Tree
}

// meshesNear returns the other meshes that may touch an item, in its frame.
func (it *item) meshesNear(items []item) (near []collide.Collider) {
	centre, radius := it.pose.ToWorld(it.centre), it.half.Len()
	for i := range items {
		if other := &items[i]; other != it && other.look.Shape.Mesh() != nil && other.pose.ToWorld(other.centre).Sub(centre).Len() < radius+other.half.Len() {
			near = append(near, collide.Collider{Shape: other.look.Shape, Pose: it.pose.Relative(other.pose)})
		}
	}
	return near
}

// likenessesOf keeps a posed model's copies for as long as its world lasts, since such things come and go.
func (t *trees) likenessesOf(w donburi.World, m *model.Model) likenesses {
	if w != t.world {
		t.world, t.posed = w, map[*model.Model]likenesses{}
	}
	if t.posed[m] == nil {
		t.posed[m] = likenessesOf(m)
	}
	return t.posed[m]
}

// stillHas compares one stretch of a large mesh's colours on each turn.
func (t *meshTree) stillHas(colors []color.RGBA, turn int) bool {
	const stretch = 1 << 12
	first := turn % (len(colors)/stretch + 1) * stretch
	end := min(first+stretch, len(colors))
	return len(colors) == len(t.colors) && slices.Equal(colors[first:end], t.colors[first:end])
}

// lookOf says how a triangle of a mesh is painted.
func (it *item) lookOf(index int) (look detail.Look) {
	if index < len(it.look.Colors) {
		shade := it.look.Colors[index]
		look.Group = 1<<24 | uint64(shade.R)<<16 | uint64(shade.G)<<8 | uint64(shade.B)
	}
	if it.part == nil {
		return look
	}
	source := it.part.Sources[index]
	draw := &it.model.Draws[source.Draw]
	vertices := draw.Corners(int(source.Triangle))
	look.Group, look.Holed = look.Group|uint64(source.Draw)<<32, holed(draw.Material)
	look.Curved, look.OneSided = isCurved(draw.RestNormals, vertices), draw.OneSided
	for k, vertex := range vertices {
		look.Corners[k] = detail.Corner{Own: vertex, Values: paintOf(draw.Primitive, vertex)}
		if look.Curved {
			copy(look.Corners[k].Values[2:], draw.RestNormals[vertex][:])
		}
	}
	return look
}

// paintOf returns a vertex's texture coordinates and colour.
func paintOf(p *model.Primitive, vertex uint32) (values detail.Values) {
	if p.UVs != nil {
		copy(values[:], p.UVs[vertex][:])
	}
	if p.Colors != nil {
		const weight = 4.0 / 255 // a change of colour shows more than one of a normal
		c := p.Colors[vertex]
		values[5], values[6], values[7] = float32(c.R)*weight, float32(c.G)*weight, float32(c.B)*weight
	}
	return values
}
