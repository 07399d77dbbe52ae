package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// recentre tells a camera how its target is moving.
func recentre(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	in := &c.Context.Input
	target, _ := relations.Target(w, entity)
	target = moverOf(w, target)
	character, intent := components.Get(w, target, components.Character), components.Get(w, target, components.Intent)
	in.Velocity, in.Strafing = mgl64.Vec3{}, false
	if character != nil && intent != nil {
		in.Velocity, in.Strafing = character.State.Velocity.Mul(timeScale(w)), intent.Strafe
	}
	run(c)
}
