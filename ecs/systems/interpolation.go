package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

// interpolate puts each simulated entity where it was at the drawn time,
// between its last two physics steps.
func interpolate(w donburi.World) {
	back := stepper.Of(w).ahead
	adoptTransforms(w) // a system may have moved something since the physics steps
	components.Each(w, components.Motion, func(_ donburi.Entity, motion *components.MotionData) {
		motion.Drawn = motion.Current
		if from := motion.Previous; back > 0 && from != motion.Current {
			motion.Drawn.Position = motion.Drawn.Position.Add(from.Position.Sub(motion.Drawn.Position).Mul(back))
			motion.Drawn.Rotation = mgl64.QuatSlerp(motion.Drawn.Rotation, from.Rotation, back)
		}
	})
	components.Each(w, components.Motion, func(entity donburi.Entity, _ *components.MotionData) { writeDrawn(w, entity) })
}

// writeDrawn writes ancestors first, since a child's Transform is relative to theirs.
func writeDrawn(w donburi.World, entity donburi.Entity) {
	if parent, ok := relations.Parent(w, entity); ok {
		writeDrawn(w, parent)
	}
	if motion := components.Get(w, entity, components.Motion); motion != nil {
		relations.SetWorldPose(w, entity, motion.Drawn)
	}
}
