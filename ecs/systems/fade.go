package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// easeFades eases everything toward the opacity that the active camera, or any
// system, wants for it, and back to its own once nothing asks.
func easeFades(w donburi.World) {
	dt, others := realDT(w), components.Views(w)-1
	components.Each(w, components.Fade, func(_ donburi.Entity, f *components.FadeData) {
		f.Amount = qcam.EaseFade(f.Amount, max(f.Goal, f.SeatGoals[0]), dt)
		for i := range others {
			f.OtherAmounts[i] = qcam.EaseFade(f.OtherAmounts[i], max(f.Goal, f.SeatGoals[i+1]), dt)
		}
		f.Goal = 0
		clear(f.SeatGoals[:])
	})
}

func requestFades(w donburi.World, entity donburi.Entity, c *qcam.Camera, run func(*qcam.Camera)) {
	run(c)
	if !c.Context.Ready || !onScreen(w, entity) {
		return
	}
	seat := components.SeatOf(w, entity)
	for _, wanted := range c.Fades() {
		if f := components.Ensure(w, donburi.Entity(wanted.Owner), components.Fade); f != nil {
			f.SeatGoals[seat] = max(f.SeatGoals[seat], wanted.Goal)
		}
	}
}
