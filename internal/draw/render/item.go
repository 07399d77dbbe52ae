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
	order   int            // among the items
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

// matrix takes the item's own points into the world.
func (it *item) matrix() mgl64.Mat4 {
	if it.posed != nil {
		return matrixOf(it.pose).Mul4(mgl64.Scale3D(it.posed.scale, it.posed.scale, it.posed.scale))
	}
	return matrixOf(it.pose)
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
			it.tree = r.trees.of(it)
		}
		r.add(w, it)
	})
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
