package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/qcam"
)

// reportBlend adds the events of a cut, and of a blend that has reached its mode.
func reportBlend(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	shown := c.Manager.Shown()
	_, wasBlending := c.Manager.Blending()
	run(c)
	_, blending := c.Manager.Blending()
	mode, _ := c.Manager.Winner()
	changed := mode.ID != shown
	switch {
	case !c.Context.Ready || blending:
	case c.Context.Cut || changed && mode.BlendTime == 0:
		events.Add(w, components.Event{Kind: components.CameraCut, Entity: entity, Name: mode.ID})
	case wasBlending || changed:
		events.Add(w, components.Event{Kind: components.BlendEnded, Entity: entity, Name: mode.ID})
	}
}
