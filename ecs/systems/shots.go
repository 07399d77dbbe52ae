package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/qcam"
)

// playShots passes on the button that skips a sequence, and reports the end of one.
func playShots(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	c.Context.Input.Skip = !c.Context.Input.Paused && !components.Cursor.Of(w).Busy && pressedFor(w, entity, input.Skip)
	events.NotePlay(w, entity, c)
	if target, _ := relations.Target(w, entity); components.Get(w, target, components.WorldTransform) == nil {
		c.Play("") // the view is held, so the sequence would never end
	}
	run(c)
	events.NotePlay(w, entity, c)
}
