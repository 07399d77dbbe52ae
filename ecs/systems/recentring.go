package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// recentre tells a camera how its target is moving and facing, and whether the player wants to be behind it.
func recentre(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	in := &c.Context.Input
	target, _ := relations.Target(w, entity)
	if placed := components.Get(w, target, components.WorldTransform); placed != nil {
		in.Feet = placed.Position
	}
	target = moverOf(w, target)
	character, intent := components.Get(w, target, components.Character), components.Get(w, target, components.Intent)
	in.Velocity, in.Strafing = mgl64.Vec3{}, false
	if character != nil && intent != nil {
		in.Velocity, in.Strafing = character.State.Velocity.Mul(timeScale(w)), intent.Strafe
	}
	in.Recentre = !components.Cursor.Of(w).Busy && pressedFor(w, entity, input.Recentre)
	in.Front = relations.WorldPose(w, target).Forward()
	run(c)
}
