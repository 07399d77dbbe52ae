package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/qcam"
)

// lendProfile blends to the profile that the player asks for, unless the scene
// has its own, and then lets zones lend theirs.
func lendProfile(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	if components.Stage.Of(w).Profile == "" && onScreen(w, entity) {
		frame := frameOf(w, entity)
		if asked := tuning.Of(w).Asked(&frame, components.SeatOf(w, entity)); asked != nil {
			tuning.Retune(w, entity, c, asked)
		}
	}
	before := c.Profile
	c.Context.Input.Level = levelOf(w) // a camera that was just loaded has none
	run(c)
	if c.Profile != before {
		tuning.ApplyOutsideCamera(w, entity, tuning.Of(w).Find(c.Profile))
	}
}
