package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// chase tells a camera which way its target's vehicle points. A character on foot has none.
func chase(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	in := &c.Context.Input
	target, _ := relations.Target(w, entity)
	mover := moverOf(w, target)
	in.Facing = mgl64.Vec3{}
	if placed := components.Get(w, target, components.WorldTransform); placed != nil {
		in.Target, in.Feet = uint64(mover), placed.Position
		if mover != target || components.Get(w, target, components.Character) == nil {
			in.Facing = relations.WorldPose(w, mover).Forward()
		}
	}
	run(c)
}
