package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/play/tuning"
	"github.com/quell-go/quell/qcam"
)

// lendProfile blends to the next profile when the player asks, unless the scene
// has its own, and then lets zones lend theirs.
func lendProfile(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	if components.Frame.Of(w).Pressed(input.NextProfile) && components.Stage.Of(w).Profile == "" && onScreen(w, entity) {
		tuning.Retune(w, entity, c, tuning.Of(w).Next())
	}
	before := c.Profile
	run(c)
	if c.Profile != before {
		tuning.ApplyOutsideCamera(w, entity, tuning.Of(w).Find(c.Profile))
	}
}
