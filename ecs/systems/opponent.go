package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

const (
	opponentPace = 0.6 // of full speed
	leapRange    = 3   // metres from which it may jump over the player
)

// steerOpponents closes in on the player and shoves, and now and then backs off or leaps.
func steerOpponents(w donburi.World) {
	dt := components.Frame.Of(w).DT
	player, _ := components.First(w, components.Player)
	components.Each(w, components.Opponent, func(entity donburi.Entity, mind *components.OpponentData) {
		intent := components.Ensure(w, entity, components.Intent)
		*intent = components.IntentData{Jump: intent.Jump}
		if player == donburi.Null {
			return
		}
		intent.Strafe, intent.Focus = true, relations.WorldPose(w, player).Position
		way := intent.Focus.Sub(relations.WorldPose(w, entity).Position)
		way[1] = 0
		if mind.Timer -= dt; mind.Timer <= 0 {
			roll := func() float64 { return float64(mind.Dice.Uint64()>>11) / (1 << 53) }
			mind.Timer, mind.Retreating = 0.3+0.5*roll(), roll() < 0.3 && way.Len() < leapRange
			if intent.Shove = !mind.Retreating && way.Len() < shoveReach; !intent.Shove && way.Len() < leapRange && roll() < 0.4 {
				intent.Jump = earlyJump
			}
		}
		if toward := way.Mul(opponentPace / max(way.Len(), 0.1)); mind.Retreating {
			intent.Move = mgl64.Vec3{}.Sub(toward)
		} else if way.Len() > 0.8*shoveReach {
			intent.Move = toward
		}
	})
}
