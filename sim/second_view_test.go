package sim_test

import (
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

func TestAPlayLeavesASecondViewAloneUntilItIsActive(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t, "[[shot]]\nname = 'far'\neye = [9, 9, 9]\nseconds = 1\nblend_time = 0")})
	second, ended := scenes.SpawnInactiveCamera(r.World(), r.player()), 0
	r.Play("tick")
	r.after(systems.Window, func(w donburi.World) {
		for _, event := range components.Events.Of(w).List {
			if event.Kind == components.ShotEnded {
				ended++
			}
		}
	})
	eye := func() vec { return components.Get(r.World(), second, components.Camera).View.Position }
	own := eye()
	r.Play("play far; wait 0.5")
	r.near("the active eye's way from the shot", r.view().Position.Sub(vec{9, 9, 9}).Len(), 0, 1e-6)
	r.near("the second view's move", eye().Sub(own).Len(), 0, 1e-6)
	r.Play("wait 2")
	r.near("the number of endings", float64(ended), 1, 0)

	relations.Activate(r.World(), second)
	r.Play("play far; wait 0.5")
	r.near("its way from the shot, once active", eye().Sub(vec{9, 9, 9}).Len(), 0, 1e-6)
}

func TestASecondViewIsNotTakenForThePlayersCamera(t *testing.T) {
	r := onFloor(t)
	r.Play("tick")
	scenes.SpawnInactiveCamera(r.World(), r.player())
	relations.Despawn(r.World(), r.camera())
	r.Play("tick")
	found, _ := relations.TrackingCameraIn(r.World(), 0)
	r.expect(found == donburi.Null, "a seat with only a second view has no camera")
	own := scenes.SpawnCamera(r.World(), r.player())
	r.Play("down tab; tick; up tab; tick; down tab; tick")
	active, _ := relations.ActiveCamera(r.World())
	r.expect(active == own, "Tab comes back to the player's camera")
}
