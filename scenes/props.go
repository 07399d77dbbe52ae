package scenes

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam/collide"
)

// tree blocks the camera with its trunk; its crown fades instead.
func (c *compiler) tree(t level.Tree) {
	leaves, err := level.ParseColor(cmp.Or(t.Color, "leaf"))
	if !c.check("color", err) || !c.positive("height", t.Height) {
		return
	}
	h := t.Height
	crown := c.faceted(solid.Lathe([]mgl64.Vec2{
		{0, 0}, {0.24 * h, 0.03 * h}, {0.33 * h, 0.17 * h}, {0.27 * h, 0.34 * h}, {0.13 * h, 0.47 * h}, {0, 0.5 * h},
	}, 7))
	c.add(t.Place, prefab{children: []prefab{
		ornament(collide.Capsule(0.05*h, 0.7*h), paint("timber"), 0, 0.28*h, 0).solidified(markLayers[model.Both]),
		ornament(crown, leaves, 0, 0.5*h, 0).solidified(markLayers[model.Fade]),
	}})
}

func (c *compiler) lamp(t level.Tree) {
	light, err := level.ParseColor(cmp.Or(t.Color, "gold"))
	if !c.check("color", err) || !c.positive("height", t.Height) {
		return
	}
	post := ornament(box(0.14, t.Height, 0.14), paint("ink"), 0, 0, 0)
	post.look.Offset[1] = t.Height / 2
	lantern := ornament(box(0.3, 0.36, 0.3), light, 0, t.Height+0.18, 0)
	lantern.look.Glow = true
	post.children = []prefab{lantern, ornament(box(0.44, 0.08, 0.44), paint("ink"), 0, t.Height+0.4, 0)}
	c.add(t.Place, post.solidified(markLayers[model.Fade]))
}

// prop is a box that stands on its origin and is pushed about.
func prop(size mgl64.Vec3, mass float64) prefab {
	p := prefab{look: components.AppearanceData{Shape: collide.Box(size), Offset: mgl64.Vec3{0, size[1] / 2, 0}, Color: paint("wood")}}
	p.extras = []components.Value{components.With(components.Body, components.BodyData{Mass: mass})}
	return p
}

func (c *compiler) crate(k level.Crate) {
	if !c.positive("size", k.Size[:]...) || !c.positive("mass", k.Mass) {
		return
	}
	crate := prop(k.Size, k.Mass).solidified(components.LayerScenery)
	// The planks are drawn a little inside the collider, and the bands flush with it.
	crate.look.Shape = collide.Box(k.Size.Mul(0.95))
	band := box(k.Size[0], 0.14*k.Size[1], k.Size[2])
	crate.children = []prefab{ornament(band, paint("timber"), 0, 0.07*k.Size[1], 0), ornament(band, paint("timber"), 0, 0.9*k.Size[1], 0)}
	c.add(k.Place, crate)
}

func (c *compiler) door(d level.Door) {
	if !c.positive("size", d.Size[:]...) {
		return
	}
	const mass, swing = 15, 100 // kilograms, degrees
	door := prop(d.Size, mass)
	door.look.Offset[0], door.look.Color = d.Size[0]/2, paint("teal")
	door.extras = append(door.extras, components.With(components.Hinge, components.HingeData{Limit: swing}))
	door.children = []prefab{ornament(box(0.08, 0.3, d.Size[2]+0.06), paint("gold"), 0.86*d.Size[0], min(1.1, d.Size[1]/2), 0)}
	c.add(d.Place, door.solidified(markLayers[model.Both]))
}

func (c *compiler) pickup(p level.Pickup) {
	const height, reach = 1, 0.6 // metres
	gem := prefab{
		look: components.AppearanceData{
			Shape:  c.faceted(solid.Lathe([]mgl64.Vec2{{0, -0.38}, {0.3, 0.08}, {0.18, 0.26}, {0, 0.26}}, 6)),
			Offset: mgl64.Vec3{0, height, 0}, Color: paint("gold"), Glow: true,
		},
		collider: components.ColliderData{Shape: collide.Sphere(reach), Offset: mgl64.Vec3{0, height, 0}, Sensor: true},
		extras:   []components.Value{components.With(components.Pickup, components.PickupData{Order: c.scene.pickups, Hint: p.Hint})},
	}
	c.add(p.Place, gem)
	c.scene.pickups += max(p.Repeat.Count, 1)
}

func (c *compiler) label(l level.Label) {
	pad := ornament(c.faceted(solid.Lathe([]mgl64.Vec2{{0.7, 0}, {0.7, 0.02}, {0, 0.02}}, 16)), paint("teal"), 0, 0, 0)
	pad.extras = []components.Value{components.With(components.Label, components.LabelData{Title: l.Title, Text: l.Text})}
	c.add(l.Place, pad)
}
