package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
)

// swapShoulder passes on the button that changes sides.
func swapShoulder(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	c.Context.Input.SwapShoulder = pressedFor(w, entity, input.SwapShoulder)
	run(c)
}
