package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

const (
	walkDeadZone = 0.15 // of the left stick's radius
	earlyJump    = 0.12 // seconds before landing in which a press of jump still counts
	aimDistance  = 1e4  // metres to the point that an aiming player faces
)

// steerPlayer turns keys and the left stick into the player's intent, relative to the camera's yaw.
func steerPlayer(w donburi.World) {
	frame := components.Frame.Of(w)
	camera, t := activeTracking(w)
	components.Each(w, components.Player, func(player donburi.Entity, _ *struct{}) {
		intent := components.Ensure(w, player, components.Intent)
		*intent = components.IntentData{Jump: intent.Jump}
		if components.Get(w, camera, components.Orbit) == nil || !frame.Input.Focused {
			return
		}
		in := frame.Input
		for key := input.ArrowUp; key <= input.ArrowRight && components.Cursor.Of(w).Busy; key++ {
			in.Held.Set(key, false) // the inspector has them, even if they are bound to walking
		}
		stick := walkInput(&in)
		heading := headingFor(w, camera, t, player, stick, intent)
		intent.Move = heading.Right().Mul(stick[0]).Add(heading.Forward().Mul(stick[1]))
		intent.Run, intent.Shove = frame.Input.Down(input.Run), frame.Pressed(input.Shove)
		if frame.Pressed(input.Jump) {
			intent.Jump = earlyJump
		}
	})
}

// headingFor returns what forward means under the shot on screen, and turns a
// locked, aiming or fighting player to face the right way.
func headingFor(w donburi.World, camera donburi.Entity, t *components.TrackingData, player donburi.Entity, stick mgl64.Vec2, intent *components.IntentData) qcam.Angles {
	orbit := components.Get(w, camera, components.Orbit)
	feet, yaw := relations.WorldPose(w, player).Position, orbit.State.Yaw
	var shot qcam.ModeSpec
	if manager := components.Get(w, camera, components.Manager); manager != nil {
		shot, _ = manager.Winner()
	}
	locked, _ := relations.Lock(w, camera)
	if enemy, ok := enemyOf(w, locked); ok {
		intent.Strafe, intent.Circle, intent.Focus, t.Heading = true, true, enemy.Position, qcam.Heading{}
		return qcam.Angles{} // with Circle, forward is toward the focus
	}
	switch shot.ID {
	case zoneModeID:
		source := components.Ensure(w, camera, components.Zones).State.Tracker.Current
		return qcam.Angles{Yaw: t.Heading.Update(source, shot.Angles().Yaw, stick)}
	case framingModeID:
		if opponent, _ := components.First(w, components.Opponent); opponent != donburi.Null {
			intent.Strafe, intent.Focus = true, relations.WorldPose(w, opponent).Position
		}
		return qcam.Angles{Yaw: shot.Angles().Yaw}
	case aimModeID:
		intent.Strafe, intent.Focus = true, feet.Add(qcam.Angles{Yaw: yaw}.Forward().Mul(aimDistance))
	}
	if dt := components.Frame.Of(w).DT; dt > 0 {
		intent.Turn = math.Remainder(turnedOrbit(w, camera, orbit).Yaw-yaw, 360) / dt
	}
	return qcam.Angles{Yaw: t.Heading.Update(0, yaw, stick)}
}

// walkInput returns right and forward, within the unit circle.
func walkInput(in *input.State) mgl64.Vec2 {
	stick := qcam.DeadZone(in.LeftStick, walkDeadZone)
	sum := mgl64.Vec2{in.Axis(input.Left, input.Right) + stick[0], in.Axis(input.Back, input.Forward) - stick[1]}
	return sum.Mul(1 / max(sum.Len(), 1))
}
