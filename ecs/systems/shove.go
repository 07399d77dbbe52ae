package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

const (
	shoveReach    = 1.6  // metres between feet
	shoveSpeed    = 16   // m/s, dying away over about 3 m
	shoveCooldown = 0.55 // seconds
)

// shove knocks back the fighters within reach of one who asks to.
func shove(w donburi.World) {
	dt := components.Frame.Of(w).DT
	components.Each(w, components.Fighter, func(entity donburi.Entity, fighter *components.FighterData) {
		fighter.Cooldown = max(fighter.Cooldown-dt, 0)
		if intent := components.Get(w, entity, components.Intent); intent == nil || !intent.Shove || fighter.Cooldown > 0 {
			return
		}
		fighter.Cooldown = shoveCooldown
		from := relations.WorldPose(w, entity)
		components.Each(w, components.Fighter, func(other donburi.Entity, _ *components.FighterData) {
			character, way := components.Get(w, other, components.Character), relations.WorldPose(w, other).Position.Sub(from.Position)
			if other == entity || character == nil || way.Len() > shoveReach {
				return
			}
			character.State.Knock = qcam.Angles{Yaw: qcam.AnglesToward(way).Yaw}.Forward().Mul(shoveSpeed)
			fighter.Landed++
			components.Impulses.Of(w).Add(qcam.Impulse{Position: from.Position.Add(mgl64.Vec3{0, qcam.ChestHeight, 0}), Strength: 0.7})
		})
	})
}
