package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// aim passes on the button that raises the aiming view.
func aim(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	devices := frameOf(w, entity).Input
	c.Context.Input.Aim = onScreen(w, entity) && devices.Focused && !components.Cursor.Of(w).Busy && devices.Down(input.Aim)
	run(c)
}
