package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// lookAhead eases the arm of whichever shot the manager chose, ahead of the walls.
func lookAhead(w donburi.World) {
	dt := components.Frame.Of(w).DT
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.LookAhead)
		if part == nil {
			return
		}
		if t.Cut {
			part.State = qcam.LookAhead{}
		}
		winner, _ := components.Get(w, camera, components.Manager).Winner()
		state, desired := &part.State, t.Shot.ArmLength()
		t.Shot = state.Update(part.Config, withLens(w, camera, t.Shot), t.Chest(), winner.ID == zoneModeID, t.Scenery, dt).Shot
		t.Report = components.ArmReport{
			Desired: desired, Target: state.Goal, Adjusted: state.Length, Radius: part.Config.ProbeRadius,
			Hit: state.Hit, Blocked: state.Blocked, Recovering: state.Speed > 0,
		}
	})
}
