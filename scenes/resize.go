package scenes

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// resize gives a character new settings, with a collider and looks to match.
func resize(w donburi.World, entity donburi.Entity, config components.CharacterConfig) {
	character := components.Get(w, entity, components.Character)
	if character == nil {
		return
	}
	size := config.Height / character.Config.Height
	character.Config = config
	if collider := components.Get(w, entity, components.Collider); collider != nil {
		collider.Shape, collider.Offset = collide.Capsule(config.Radius, config.Height), mgl64.Vec3{0, config.Height / 2, 0}
	}
	if ball := components.Get(w, entity, components.Subject); ball != nil {
		ball.Height, ball.Radius = ball.Height*size, ball.Radius*size
	}
	scaleLooks(w, entity, size)
}

func scaleLooks(w donburi.World, entity donburi.Entity, size float64) {
	if look := components.Get(w, entity, components.Appearance); look != nil {
		look.Shape, look.Offset = scaled(look.Shape, size), look.Offset.Mul(size)
	}
	if look := components.Get(w, entity, components.Model); look != nil {
		look.Scale, look.Offset = cmp.Or(look.Scale, 1)*size, look.Offset.Mul(size)
	}
	for _, child := range relations.Children(w, entity) {
		local := components.Ensure(w, child, components.Transform)
		local.Position = local.Position.Mul(size)
		scaleLooks(w, child, size)
	}
}

// scaled leaves a mesh as it is.
func scaled(shape collide.Shape, size float64) collide.Shape {
	_, half := shape.Bounds(qcam.Pose{})
	half = half.Mul(size)
	switch shape.Kind() {
	case collide.KindBox:
		return collide.Box(half.Mul(2))
	case collide.KindSphere:
		return collide.Sphere(half[0])
	case collide.KindCapsule:
		return collide.Capsule(half[0], 2*half[1])
	default:
		return shape
	}
}
