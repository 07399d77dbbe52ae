package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// confine tells a camera where the level's confiners are.
func confine(w donburi.World, _ donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	space := scratchSpace.Of(w)
	space.confiners = space.confiners[:0]
	components.Each(w, components.ConfinerBox, func(entity donburi.Entity, box *components.ConfinerBoxData) {
		if base := components.Get(w, entity, components.WorldTransform); base != nil {
			centre := qcam.Pose{Position: base.ToWorld(mgl64.Vec3{0, box.Size[1] / 2, 0}), Rotation: base.Rotation}
			space.confiners = append(space.confiners, qcam.Confiner{Pose: centre, Size: box.Size})
		}
	})
	c.Context.Input.Level.Confiners = space.confiners
	run(c)
	c.Context.Input.Level.Confiners = nil
}
