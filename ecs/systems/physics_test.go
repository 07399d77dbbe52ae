package systems

import (
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

func TestTicksOfNearlyOneStepLeaveThePhysicsNeitherAheadNorBehind(t *testing.T) {
	w := donburi.NewWorld()
	for _, dt := range []float64{0.01666667, 0.01666666} { // 1/60 s, as a script might round it
		components.Frame.Of(w).DT = dt
		if stepPhysics(w); stepper.Of(w).ahead != 0 {
			t.Errorf("after a tick of %g s, it is %g steps ahead", dt, stepper.Of(w).ahead)
		}
	}
}
