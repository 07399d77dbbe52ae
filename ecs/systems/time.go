package systems

import (
	"cmp"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

// realDT returns this tick's seconds on the clock. A program that fills in the frame itself may give only DT.
func realDT(w donburi.World) float64 {
	frame := components.Frame.Of(w)
	return cmp.Or(frame.RealDT, frame.DT)
}

// timeScale turns a speed in the world into one on the clock, which is what a camera sees.
func timeScale(w donburi.World) float64 {
	if seconds := realDT(w); seconds > 0 {
		return components.Frame.Of(w).DT / seconds
	}
	return 1
}
