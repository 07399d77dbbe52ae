package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/demo/fight"
	"github.com/quell-go/quell/qcam"
)

const (
	strideLength = 2.4  // metres for a swing there and back
	limbHalving  = 0.03 // seconds in which a limb closes half the way to its pose
	pickupSpin   = 120  // degrees a second
)

// animate plays clips, swings limbs, spins pickups and moves what is attached to bones.
func animate(w donburi.World) {
	dt := components.Frame.Of(w).DT
	playClips(w, dt)
	showCrouches(w, dt)
	components.Each(w, components.Limb, func(entity donburi.Entity, limb *components.LimbData) {
		owner, character := relations.Nearest(w, entity, components.Character)
		motion, transform := components.Get(w, owner, components.Motion), components.Get(w, entity, components.Transform)
		if motion == nil || transform == nil {
			return
		}
		speed := math.Hypot(character.State.Velocity[0], character.State.Velocity[2])
		limb.Phase = math.Mod(limb.Phase+speed*dt/strideLength, 1)
		goal := limb.Swing * min(speed/5, 1.2) * math.Sin(2*math.Pi*limb.Phase)
		if character.State.AirTime > 0.05 {
			goal = limb.Lift
		}
		if limb.Shove != 0 && fight.Shoving(w, owner) {
			goal = limb.Shove
		}
		limb.Angle = goal + (limb.Angle-goal)*math.Exp2(-dt/limbHalving)
		if math.Abs(limb.Angle) < 0.01 {
			limb.Angle = 0
		}
		transform.Rotation = mgl64.QuatRotate(mgl64.DegToRad(foldLimb(w, owner, entity, limb.Angle)), mgl64.Vec3{1, 0, 0})
	})
	components.Each(w, components.Pickup, func(entity donburi.Entity, _ *components.PickupData) {
		if transform := components.Get(w, entity, components.Transform); transform != nil {
			transform.Rotation = qcam.Angles{Yaw: transform.Angles().Yaw + pickupSpin*dt}.Rotation()
		}
	})
	followBones(w)
	checkHiddenNodes(w)
}
