package systems

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
)

const (
	walkDeadZone = 0.15 // of the left stick's radius, unless the player has chosen another
	earlyJump    = 0.12 // seconds before landing in which a press of jump still counts
)

// steerPlayer turns keys and the left stick into each player's intent, relative to the camera's yaw.
func steerPlayer(w donburi.World) {
	components.Each(w, components.Player, func(player donburi.Entity, _ *struct{}) {
		frame, seat := frameOf(w, player), components.SeatOf(w, player)
		camera, _ := activeTracking(w, seat)
		intent := components.Ensure(w, player, components.Intent)
		*intent = components.IntentData{Jump: intent.Jump}
		if components.Get(w, camera, components.Orbit) == nil || !frame.Input.Focused || frame.Paused {
			return
		}
		in := frame.Input
		for key := input.ArrowUp; key <= input.ArrowRight && components.Cursor.Of(w).Busy; key++ {
			in.Held.Set(key, false) // the inspector has them, even if they are bound to walking
		}
		stick, own, held := walkInput(&in), components.SeatOf(w, camera) == seat, false
		components.EditCamera(w, camera, func(c *qcam.Camera) {
			name, _ := c.Playing()
			if playing := directing.Of(w).Find(name); playing != nil && playing.HoldInput {
				held = true
			} else if own {
				steer(w, camera, c, player, stick, intent)
			}
		})
		if held {
			return
		}
		if !own { // a shared camera remembers only its own seat's heading
			yaw := components.Get(w, camera, components.Camera).View.Angles().Yaw
			intent.Move = qcam.Angles{Yaw: yaw}.Rotation().Rotate(mgl64.Vec3{stick[0], 0, -stick[1]})
		}
		intent.Run, intent.Shove = frame.Input.Down(input.Run), frame.Pressed(input.Shove)
		if frame.Pressed(input.Jump) {
			intent.Jump = earlyJump
		}
	})
}

// steer asks the camera what the stick means, and which way the player should face.
func steer(w donburi.World, camera donburi.Entity, c *qcam.Camera, player donburi.Entity, stick mgl64.Vec2, intent *components.IntentData) {
	syncLock(w, camera, c)
	readLook(w, camera, c)
	in := c.Context.Input
	in.Feet, in.Enemies = relations.WorldPose(w, player).Position, nil
	if c.Locked != 0 {
		in.Enemies = listEnemies(w, donburi.Entity(c.Locked))
	}
	s := c.Steer(stick, in, realDT(w))
	if scale := timeScale(w); scale > 0 {
		s.Turn /= scale // the intent is in the world's time
	}
	intent.Move, intent.Turn, intent.Strafe, intent.Circle, intent.Focus = s.Move, s.Turn, s.Strafe, s.Circle, s.Focus
	if s.Circle { // the character follows the curve itself, in each physics step
		intent.Move = mgl64.Vec3{stick[0], 0, -stick[1]}
	}
}

// walkInput returns right and forward, within the unit circle.
func walkInput(in *input.State) mgl64.Vec2 {
	stick := qcam.DeadZone(in.LeftStick, cmp.Or(in.Preferences().StickDeadZone, walkDeadZone))
	sum := mgl64.Vec2{in.Axis(input.Left, input.Right) + stick[0], in.Axis(input.Back, input.Forward) - stick[1]}
	return sum.Mul(1 / max(sum.Len(), 1))
}
