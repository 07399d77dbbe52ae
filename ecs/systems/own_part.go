package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/qcam"
)

// NewPart declares a camera part of your own, once, at package level. Every
// profile gains a section for it, named as the part is but in snake case, and it
// is tuned, saved and reloaded as the built-in ones are. It panics if the name is taken.
//
// Insert the system among the camera's, such as before [Guard]. It calls run for
// each camera that has the part on, with settings that can be used.
func NewPart[C qcam.Config, S any](
	name string, defaults C, run func(camera *qcam.Camera, config C, state *S),
) (*donburi.ComponentType[components.Part[C, S]], System) {
	component, key := donburi.NewComponentType[components.Part[C, S]]().SetName(name), fields.Key(name)
	tuning.Declare(component, defaults)
	around := func(w donburi.World, entity donburi.Entity, c *qcam.Camera, _ func(*qcam.Camera)) {
		if part := components.Get(w, entity, component); part != nil && c.Context.Ready && qcam.Active(c, key, (*qcam.Part[C, S])(part)) {
			run(c, part.Config, &part.State)
		}
	}
	return component, System{key, func(w donburi.World) { runStages(w, realDT(w), scheduled{stage: cameraStage{around: around}}) }}
}
