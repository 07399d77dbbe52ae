// Package fight is the demo's brawl: shoves, and the bot that deals them.
package fight

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

const (
	opponentPace = 0.6  // of full speed
	leapRange    = 3    // metres from which it may jump over the player
	leapPatience = 0.12 // seconds for which it wants that jump
)

// Steer turns fighters toward each other, and plays the opponents.
func Steer(w donburi.World) {
	faceRivals(w)
	steerOpponents(w)
}

// faceRivals turns each player under a framing camera toward the opponent, or else toward another seat's player.
func faceRivals(w donburi.World) {
	if frame := components.Frame.Of(w); !frame.Input.Focused || frame.Paused {
		return
	}
	components.Each(w, components.Player, func(player donburi.Entity, _ *struct{}) {
		seat := components.SeatOf(w, player)
		camera, _ := relations.CameraIn(w, seat)
		framing, intent := components.Get(w, camera, components.Framing), components.Get(w, player, components.Intent)
		if framing == nil || !framing.Enabled || intent == nil || intent.Circle {
			return
		}
		rival, _ := components.First(w, components.Opponent)
		if rival == donburi.Null && components.Get(w, player, components.Fighter) != nil {
			rival = components.PlayerIn(w, seat^1)
		}
		if rival != donburi.Null {
			intent.Strafe, intent.Focus = true, relations.WorldPose(w, rival).Position
		}
	})
}

// steerOpponents closes in on the player and shoves, and now and then backs off or leaps.
func steerOpponents(w donburi.World) {
	dt := components.Frame.Of(w).DT
	player := components.PlayerIn(w, 0)
	components.Each(w, components.Opponent, func(entity donburi.Entity, mind *components.OpponentData) {
		intent := components.Ensure(w, entity, components.Intent)
		*intent = components.IntentData{Jump: intent.Jump}
		if player == donburi.Null {
			return
		}
		intent.Strafe, intent.Focus = true, relations.WorldPose(w, player).Position
		way := intent.Focus.Sub(relations.WorldPose(w, entity).Position)
		way[1] = 0
		mind.Timer -= dt
		if mind.Timer <= 0 {
			roll := func() float64 { return float64(mind.Dice.Uint64()>>11) / (1 << 53) }
			mind.Timer, mind.Retreating = 0.3+0.5*roll(), roll() < 0.3 && way.Len() < leapRange
			intent.Shove = !mind.Retreating && way.Len() < shoveReach
			if !intent.Shove && way.Len() < leapRange && roll() < 0.4 {
				intent.Jump = leapPatience
			}
		}
		if toward := way.Mul(opponentPace / max(way.Len(), 0.1)); mind.Retreating {
			intent.Move = mgl64.Vec3{}.Sub(toward)
		} else if way.Len() > 0.8*shoveReach {
			intent.Move = toward
		}
	})
}
