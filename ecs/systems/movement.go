package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

const (
	walkDeadZone = 0.15 // of the left stick's radius
	earlyJump    = 0.12 // seconds before landing in which a press of jump still counts
)

// steerPlayer turns keys and the left stick into the player's intent, relative to the camera's yaw.
func steerPlayer(w donburi.World) {
	frame := components.Frame.Of(w)
	camera, _ := activeTracking(w)
	orbit := components.Get(w, camera, components.Orbit)
	components.Each(w, components.Player, func(player donburi.Entity, _ *struct{}) {
		intent := components.Ensure(w, player, components.Intent)
		*intent = components.IntentData{Jump: intent.Jump}
		if orbit == nil || !frame.Input.Focused {
			return
		}
		stick := walkInput(&frame.Input)
		heading := qcam.Angles{Yaw: orbit.State.Yaw}
		intent.Move = heading.Right().Mul(stick[0]).Add(heading.Forward().Mul(stick[1]))
		intent.Run = frame.Input.Down(input.Run)
		if frame.Pressed(input.Jump) {
			intent.Jump = earlyJump
		}
	})
}

// walkInput returns right and forward, within the unit circle.
func walkInput(in *input.State) mgl64.Vec2 {
	stick := qcam.DeadZone(in.LeftStick, walkDeadZone)
	sum := mgl64.Vec2{in.Axis(input.Left, input.Right) + stick[0], in.Axis(input.Back, input.Forward) - stick[1]}
	return sum.Mul(1 / max(sum.Len(), 1))
}
