package scenes

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// prefab is an entity and its children, waiting to be spawned.
type prefab struct {
	name     string
	own      spawner // a game's own way to make it, in place of the look and all that follows
	fights   bool    // it is an opponent, whose place a second player may take
	pose     qcam.Pose
	look     components.AppearanceData // unused if it has no shape
	collider components.ColliderData   // likewise
	mover    *components.MoverData     // with To as an offset
	extras   []components.Value
	children []prefab
}

func (p *prefab) spawn(w donburi.World) (entity donburi.Entity) {
	if p.own != nil {
		entity = p.own(w, p.pose)
	} else {
		entity = p.build(w)
	}
	if p.name != "" && w.Valid(entity) {
		*components.Ensure(w, entity, components.Name) = p.name
	}
	return entity
}

func (p *prefab) build(w donburi.World) donburi.Entity {
	values := []components.Value{components.With(components.Transform, p.pose)}
	if p.look.Shape.Kind() != collide.KindNone {
		values = append(values, components.With(components.Appearance, p.look))
	}
	if p.collider.Shape.Kind() != collide.KindNone {
		values = append(values, components.With(components.Collider, p.collider))
	}
	if p.mover != nil {
		mover := *p.mover
		mover.From, mover.To = p.pose.Position, p.pose.Position.Add(mover.To)
		values = append(values, components.With(components.Mover, mover))
	}
	entity := components.Spawn(w, append(values, p.extras...)...)
	for i := range p.children {
		_ = relations.SetParent(w, p.children[i].spawn(w), entity) // both are new, and neither is a camera
	}
	return entity
}

// visit calls f with the prefab and each descendant, and their world poses.
func (p *prefab) visit(parent qcam.Pose, f func(*prefab, qcam.Pose)) {
	pose := parent.Compose(p.pose)
	f(p, pose)
	for i := range p.children {
		p.children[i].visit(pose, f)
	}
}

// ornament is a shape that is only drawn, centred at a point of its parent.
func ornament(shape collide.Shape, shade color.RGBA, x, y, z float64) prefab {
	return prefab{
		pose: qcam.Pose{Position: mgl64.Vec3{x, y, z}},
		look: components.AppearanceData{Shape: shape, Color: shade},
	}
}

// solidified gives a prefab a collider that matches how it looks.
func (p prefab) solidified(layers qcam.Layers) prefab {
	p.collider = components.ColliderData{Shape: p.look.Shape, Offset: p.look.Offset, Layers: layers}
	return p
}

func box(x, y, z float64) collide.Shape { return collide.Box(mgl64.Vec3{x, y, z}) }

func paint(name string) color.RGBA { return level.Palette[name] }
