package sim_test

import (
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/demo/pause"
	"github.com/quell-go/quell/sim"
)

func TestADoubleClickDoesNotAnswerItsOwnQuestion(t *testing.T) {
	const press = "down mouse_left; tick; up mouse_left; tick;"
	for between, restarts := range map[string]bool{"wait 0.1": false, "pointer 643 388; wait 0.3": false, "wait 0.6": true, "pointer 700 370; tick": true} {
		r := start(t, sim.Options{Level: floorWith(t)})
		r.must(pause.Install(r.Game))
		world := r.World()
		r.Play("down p; tick; pointer 640 390; tick;" + press + between + ";" + press) // on "Restart the scene", and then on "Restart"
		r.expect((r.World() != world) == restarts, between+": whether it restarts")
		r.expect(restarts || components.Menu.Of(world).Title == "Restart the scene?", between+": the question stands")
	}
}
