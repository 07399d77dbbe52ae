package render

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/draw/detail"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	roundSides  = 12
	maxOutlines = 20_000 // cached; live tuning could otherwise make new ones for ever
)

// item is one entity to draw.
type item struct {
	entity  donburi.Entity
	look    *components.AppearanceData
	pose    qcam.Pose // of the shape
	opacity float64
	grid    bool
	tint    components.TintData
	faded   donburi.Entity // the root of what fades with it, or Null
	uncut   bool           // a camera's cutaway leaves it whole
	*outline
	tree *detail.Tree // of a mesh

	model *model.Model // nil for flat colours
	part  *model.Part  // of that, for a level's mesh
	posed *posedModel  // or the whole of it
}

// outline is what is worked out once for a shape.
type outline struct {
	faces  []solid.Face // nil for a mesh
	planes []mgl64.Vec4 // of the faces: the outward normal, and its distance from the origin
	centre mgl64.Vec3
	half   mgl64.Vec3
}

type outlines map[collide.Shape]*outline

func (cache outlines) of(shape collide.Shape) *outline {
	if o := cache[shape]; o != nil {
		return o
	}
	if len(cache) > maxOutlines {
		clear(cache)
	}
	low, high := shape.Bounds(qcam.Pose{})
	o := &outline{faces: solid.Of(shape, roundSides), centre: low.Add(high).Mul(0.5), half: high.Sub(low).Mul(0.5)}
	for _, face := range o.faces {
		normal := face[1].Sub(face[0]).Cross(face[2].Sub(face[0]))
		o.planes = append(o.planes, normal.Vec4(normal.Dot(face[0])))
	}
	cache[shape] = o
	return o
}

func (it *item) scale() float64 {
	if it.posed != nil {
		return it.posed.scale
	}
	return 1
}

// toWorld takes the item's own points into the world. The zero quaternion is no turn.
func (it *item) toWorld() affine {
	w, x, y, z := it.pose.Rotation.W, it.pose.Rotation.V[0], it.pose.Rotation.V[1], it.pose.Rotation.V[2]
	one, at := it.scale(), &it.pose.Position
	two := 2 * one
	return affine{
		{one - two*(y*y+z*z), two * (x*y - w*z), two * (x*z + w*y), at[0]},
		{two * (x*y + w*z), one - two*(x*x+z*z), two * (y*z - w*x), at[1]},
		{two * (x*z - w*y), two * (y*z + w*x), one - two*(x*x+y*y), at[2]},
	}
}

// collect lists everything in a world that can be seen.
func (r *Renderer) collect(w donburi.World) {
	r.items = r.items[:0]
	r.grid = !components.Stage.Of(w).NoGrid
	_, tint := components.First(w, components.Tint)
	r.tinted = tint != nil
	r.trees.forgetUnused()
	components.Each(w, components.Appearance, func(entity donburi.Entity, look *components.AppearanceData) {
		if look.Shape.Kind() == collide.KindNone {
			return
		}
		it := item{entity: entity, look: look, pose: qcam.Pose{Position: look.Offset}, outline: r.outlines.of(look.Shape)}
		if mesh := look.Shape.Mesh(); mesh != nil {
			it.model, it.part = partOf(w, entity, mesh)
		}
		r.add(w, it)
	})
	for i := range r.items {
		if it := &r.items[i]; it.look.Shape.Mesh() != nil {
			it.tree = r.trees.of(it, r.items)
		}
	}
	r.collectModels(w)
}

// partOf returns the part of a model that a mesh was made from. A save may hold the mesh of an older file, which has none.
func partOf(w donburi.World, entity donburi.Entity, mesh *collide.Mesh) (*model.Model, *model.Part) {
	source := components.Get(w, entity, components.ModelPart)
	if source == nil {
		return nil, nil
	}
	m := (*model.Handle)(source.Model).Model()
	if m == nil || source.Part < 0 || source.Part >= len(m.Parts) || len(m.Parts[source.Part].Sources) != mesh.Len() {
		return nil, nil
	}
	return m, &m.Parts[source.Part]
}

// add lists an item, whose pose is so far within its entity.
func (r *Renderer) add(w donburi.World, it item) {
	placed := components.Get(w, it.entity, components.WorldTransform)
	if placed == nil {
		return
	}
	it.pose, it.opacity = placed.Compose(it.pose), mgl64.Clamp(1-it.look.Transparency, 0, 1)
	if root, fade := relations.Nearest(w, it.entity, components.Fade); fade != nil && !r.unfaded && fade.AmountIn(r.seat) > 0 {
		it.faded, it.opacity = root, it.opacity*(1-fade.AmountIn(r.seat))
	}
	it.grid = it.look.Grid && r.grid
	if r.tinted {
		if _, tint := relations.Nearest(w, it.entity, components.Tint); tint != nil {
			it.tint = *tint
		}
	}
	if it.pose.Finite() {
		r.items = append(r.items, it)
	}
}
