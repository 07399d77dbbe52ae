package audit

import (
	"cmp"
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/bodies/posing"
	"github.com/quell-go/quell/internal/bodies/solid"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// picture draws what the active camera shows, in flat colours.
func picture(w donburi.World) *image.RGBA {
	entity, camera := relations.ActiveCamera(w)
	c := newCanvas(camera.View, *components.Sky.Of(w))
	cut := cutOf(w, entity)
	components.Each(w, components.Appearance, func(entity donburi.Entity, look *components.AppearanceData) {
		if b, shown := brushOf(w, entity, qcam.Pose{Position: look.Offset}, look.Transparency, cut); shown {
			b.glows = look.Glow
			c.shape(b, look, components.Get(w, entity, components.ModelPart))
		}
	})
	components.Each(w, components.Model, func(entity donburi.Entity, look *components.ModelData) {
		if b, shown := brushOf(w, entity, posing.Origin(look), look.Transparency, cut); shown {
			c.model(b, look, components.Get(w, entity, components.Animation))
		}
	})
	return c.finish()
}

// brushOf says how to draw something that has a pose within an entity.
func brushOf(w donburi.World, entity donburi.Entity, within qcam.Pose, transparency float64, cut qcam.CutVolumes) (b brush, shown bool) {
	placed := components.Get(w, entity, components.WorldTransform)
	if placed == nil {
		return b, false
	}
	b = brush{pose: placed.Compose(within), opacity: opacityOf(w, entity, transparency)}
	if _, character := relations.Nearest(w, entity, components.Character); character == nil {
		b.cut, b.lined = cut, true
	}
	return b, b.opacity > 0
}

// shape draws an appearance. source is the model that its mesh is a part of, or nil.
func (c *canvas) shape(b brush, look *components.AppearanceData, source *components.ModelPartData) {
	const roundSides = 12
	mesh := look.Shape.Mesh()
	if mesh == nil {
		for _, t := range solid.Triangles(solid.Of(look.Shape, roundSides)) {
			c.triangle(&b, &t, look.Color)
		}
		return
	}
	mesh.Cull(c.sides(b.pose), func(index int, t *collide.Triangle) {
		shade, face := look.Color, b
		if index < len(look.Colors) {
			shade = look.Colors[index]
		}
		if source != nil {
			m := (*model.Handle)(source.Model).Model()
			face.wear(&m.Draws[m.Parts[source.Part].Sources[index].Draw])
		}
		c.triangle(&face, t, shade)
	})
}

func (c *canvas) model(b brush, look *components.ModelData, animation *components.AnimationData) {
	m := (*model.Handle)(look.Model).Model()
	if m == nil {
		return
	}
	pose, layers := model.NewPose(m), posing.Layers(m, animation)
	pose.InPlace, pose.Squash = animation != nil && animation.InPlace, posing.Squash(look)
	pose.Set(layers[:]...)
	for i := range m.Draws {
		draw, face := &m.Draws[i], b
		face.wear(draw)
		shade := draw.Material.Color
		if shade.A == 0 {
			shade = color.RGBA{200, 200, 200, 255}
		}
		for triangle := range len(draw.Indices) / 3 {
			var t collide.Triangle
			for k, corner := range draw.Corners(triangle) {
				t[k] = pose.Draws[i].Positions[corner].Mul(cmp.Or(look.Scale, 1))
			}
			c.triangle(&face, &t, shade)
		}
	}
}

// wear takes what a model's material says of how much is drawn.
func (b *brush) wear(draw *model.Draw) {
	b.oneSided = draw.OneSided
	if draw.Material.Alpha == model.Blended {
		b.opacity *= float64(draw.Material.Opacity)
	}
}

// sides returns the planes round the view, facing inward, in the frame of a pose.
func (c *canvas) sides(pose qcam.Pose) (planes []mgl64.Vec4) {
	corners := c.view.NearCorners()
	for i, corner := range corners {
		along := pose.ToLocal(corners[(i+1)%4]).Sub(pose.ToLocal(corner))
		back := pose.ToLocal(c.rayStart(corner)).Sub(pose.ToLocal(corner))
		inward := along.Cross(back).Normalize()
		planes = append(planes, inward.Vec4(-inward.Dot(pose.ToLocal(corner))))
		if planes[i].Dot(pose.ToLocal(corners[(i+2)%4]).Vec4(1)) < 0 {
			planes[i] = planes[i].Mul(-1)
		}
	}
	return planes
}
