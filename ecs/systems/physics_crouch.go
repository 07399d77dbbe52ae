package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

const (
	crouchShare = 0.6 // of the height, unless the character has a CrouchHeight
	crouchPace  = 0.5 // share of its speed that a crouched character keeps
)

// crouchOrStand gives a character and its walker the height that it wants, if there is room.
func crouchOrStand(w donburi.World, entity donburi.Entity, character *components.CharacterData, walker *walk.Walker) {
	config, wanted := &character.Config, 0.0
	if character.Crouch {
		wanted = config.Height - crouchHeight(config)
	}
	walker.Config.Height = max(character.Height(), 2*config.Radius)
	if drop := wanted - character.Lowered; drop > 0 || drop < 0 && walker.HasRoomFor(config.Height-wanted) {
		character.Lowered, walker.Config.Height = wanted, config.Height-wanted
		if collider := components.Get(w, entity, components.Collider); collider != nil {
			collider.Shape, collider.Offset = lowerTop(collider.Shape, collider.Offset, drop)
		}
	}
	if character.Crouched() {
		walker.Config.WalkSpeed *= crouchPace
		walker.Config.RunSpeed *= crouchPace
	}
}

func crouchHeight(config *components.CharacterConfig) float64 {
	height := crouchShare * config.Height
	if config.CrouchHeight > 0 {
		height = config.CrouchHeight
	}
	return mgl64.Clamp(height, 2*config.Radius, config.Height)
}

// lowerTop shortens a capsule or a box from above by some metres. It leaves other shapes as they are.
func lowerTop(shape collide.Shape, centre mgl64.Vec3, drop float64) (collide.Shape, mgl64.Vec3) {
	_, half := shape.Bounds(qcam.Pose{})
	height, lower := 2*half[1]-drop, centre.Sub(mgl64.Vec3{0, drop / 2, 0})
	switch shape.Kind() {
	case collide.KindCapsule:
		return collide.Capsule(half[0], height), lower
	case collide.KindBox:
		return collide.Box(mgl64.Vec3{2 * half[0], height, 2 * half[2]}), lower
	default:
		return shape, centre
	}
}
