package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/play/events"
	"github.com/quell-go/quell/qcam"
)

// playShots passes on the button that skips a sequence, and reports the end of one.
func playShots(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	paused := components.Frame.Of(w).Paused
	c.Context.Input.Paused, c.Context.Input.Skip = paused, !paused && !components.Cursor.Of(w).Busy && pressedFor(w, entity, input.Skip)
	before, _ := c.Playing()
	run(c)
	if now, _ := c.Playing(); before != "" && now != before {
		events.Add(w, components.Event{Kind: components.ShotEnded, Entity: entity, Name: before})
	}
}
