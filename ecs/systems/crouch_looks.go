package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/state/registry"
	"github.com/quell-go/quell/qcam"
)

const stoopHalving = 0.04 // seconds in which the looks close half their gap to the capsule

// stoopData is how far a character's looks have followed its capsule down.
type stoopData struct {
	share float64 `save:"share"` // of its height
}

var stoop = registry.Declare(registry.Builtin, donburi.NewComponentType[stoopData]().SetName("Stoop"))

// showCrouches eases each character's looks to the height of its capsule.
func showCrouches(w donburi.World, dt float64) {
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		if !character.Crouched() && components.Get(w, entity, stoop) == nil || !canWalk(&character.Config) {
			return
		}
		height, drawn := character.Config.Height, components.Ensure(w, entity, stoop)
		goal := character.Lowered / height
		share := goal + (drawn.share-goal)*math.Exp2(-dt/stoopHalving)
		if math.Abs(share-goal) < 1e-3 {
			share = goal
		}
		if model := components.Get(w, entity, components.Model); model != nil && share+drawn.share > 0 {
			model.Squash = 0
			if components.Get(w, entity, components.Gait) != nil { // without one, the game plays a crouch of its own
				model.Squash = share
			}
		}
		if share != drawn.share {
			lowerLooks(w, entity, height, drawn.share, share)
			drawn.share = share
		}
	})
}

// lowerLooks takes a character's looks from one share of its height lost to another.
// A shape of its own gets shorter, and a figure of children bends over.
func lowerLooks(w donburi.World, entity donburi.Entity, height, from, to float64) {
	change := bend(height, to).Compose(bend(height, from).Relative(qcam.Pose{}))
	look := components.Get(w, entity, components.Appearance)
	if look != nil {
		look.Shape, look.Offset = lowerTop(look.Shape, look.Offset, (to-from)*height)
	}
	upright := look != nil || components.Get(w, entity, components.Model) != nil
	children := components.Get(w, entity, components.Children)
	for i := 0; children != nil && i < len(children.Entities); i++ {
		switch local := components.Get(w, children.Entities[i], components.Transform); {
		case local == nil:
		case upright:
			local.Position[1] *= (1 - to) / (1 - from)
		default:
			*local = change.Compose(*local)
		}
	}
}

// bend returns the move that tips a figure forward about its hips, and sinks them, so that its head is lower by a share of its height.
func bend(height, share float64) qcam.Pose {
	const hips, neck = 0.41, 0.45 // shares of the height: from the feet to the hips, and from there to the head
	tip := math.Acos(max(1-0.4*share/neck, 0))
	sunk := mgl64.Vec3{0, hips - 0.68*share, neck * math.Sin(tip) / 2}
	rotation := mgl64.QuatRotate(-tip, mgl64.Vec3{1, 0, 0})
	return qcam.Pose{Position: sunk.Sub(rotation.Rotate(mgl64.Vec3{0, hips, 0})).Mul(height), Rotation: rotation}
}

// foldLimb swings a limb of a crouched character forward, from an angle in degrees, until it clears the ground.
func foldLimb(w donburi.World, owner, limb donburi.Entity, angle float64) float64 {
	drawn, look := components.Get(w, owner, stoop), components.Get(w, limb, components.Appearance)
	if drawn == nil || drawn.share == 0 || look == nil {
		return angle
	}
	low, _ := look.Shape.Bounds(qcam.Pose{Position: look.Offset})
	joint := components.Get(w, limb, components.Transform).Position[1]
	if joint <= 0 || joint >= -low[1] {
		return angle
	}
	return mgl64.RadToDeg(math.Acos(joint/-low[1])) + angle*joint/-low[1]
}
