package sim_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
)

func TestRemovingThePlayerRemovesItsCameraByTheEndOfThatSystem(t *testing.T) {
	for name, remove := range map[string]func(r *rig, w donburi.World){
		"Despawn":      func(r *rig, w donburi.World) { relations.Despawn(w, r.player()) },
		"world.Remove": func(r *rig, w donburi.World) { w.Remove(r.player()) },
		"in a loop": func(_ *rig, w donburi.World) {
			donburi.NewQuery(filter.Contains(components.Player)).Each(w, (*donburi.Entry).Remove)
		},
		"its parent": func(r *rig, w donburi.World) {
			parent := components.Spawn(w)
			r.must(adopt(r, parent, r.player()))
			w.Remove(parent)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := onFloor(t)
			r.Play("tick")
			camera, last := r.camera(), r.view()
			r.after(systems.Propagation, func(w donburi.World) { r.expect(!w.Valid(camera), "the camera is gone") })
			r.after(systems.Propagation, func(w donburi.World) {
				if components.Frame.Of(w).Tick == 2 {
					remove(r, w)
				}
			})
			r.Play("tick")
			r.expect(r.line().Player == nil && r.line().Camera == nil && r.view() == last, "the last view is kept")
			r.AfterTick = func() { r.expect((r.line().Player == nil) == (r.line().Camera == nil), "both return together") }
			r.Play("wait 0.95")
			r.expect(r.line().Player == nil, "it is still away")
			r.Play("wait 0.1")
			r.expect(r.line().Cameras == 1 && r.line().Player != nil, "it is back")
		})
	}
}

func TestLinksAreReadFromBothEndsAndCyclesRefused(t *testing.T) {
	r := onFloor(t)
	w, camera, player := r.World(), r.camera(), r.player()
	a, b := r.ball(vec{10, 0, 0}, 1), r.ball(vec{0, 0, -2}, 1)
	components.Get(w, a, components.Transform).Rotation = qcam.Angles{Yaw: 90}.Rotation()
	r.must(adopt(r, a, b))
	r.must(relations.SetTarget(w, camera, b))
	r.Play("tick")
	r.near("the pivot's error", r.view().Pivot.Sub(vec{8, 1.4, 0}).Len(), 0, 1e-9)
	r.expect(slices.Equal(relations.Children(w, a), []donburi.Entity{b}) && len(relations.Cameras(w, player)) == 0 &&
		slices.Equal(relations.Cameras(w, b), []donburi.Entity{camera}), "both ends agree")

	r.expect(errors.Is(adopt(r, b, a), relations.ErrCycle) && errors.Is(adopt(r, a, a), relations.ErrCycle) &&
		errors.Is(relations.SetTarget(w, camera, camera), relations.ErrCycle), "cycles are refused")
	r.expect(errors.Is(adopt(r, a, camera), relations.ErrCamera) && errors.Is(adopt(r, camera, a), relations.ErrCamera), "cameras stay out of hierarchies")

	relations.Detach(w, b)
	w.Remove(a)
	w.Remove(player)
	r.Play("tick")
	r.near("the pivot's error once detached", r.view().Pivot.Sub(vec{8, 1.4, 0}).Len(), 0, 1e-9)
	w.Remove(camera)
	r.Play("tick")
	r.expect(w.Valid(b) && len(relations.Cameras(w, b)) == 0, "a target outlives its camera")
}

func TestTenThousandRespawnsLeaveNothingBehind(t *testing.T) {
	r := onFloor(t, "[[crate]]\nat = [0, 0, -1]")
	w := r.World()
	components.Respawn.Of(w).Delay = 0
	count := func(respawns int) [3]int {
		for range respawns {
			carried := r.ball(vec{5, 0.5, 0}, 1, components.With(components.Body, components.BodyData{Mass: 1}))
			r.must(adopt(r, r.player(), carried))
			r.Play("tick")
			w.Remove(r.player())
			r.Play("tick 0; tick 0")
		}
		return [3]int{w.Len(), components.Collision.Of(w).Len(), physicsObjects(w)}
	}
	if first, last := count(2), count(orIfShort(10_000, 200)); first != last {
		t.Errorf("entities, colliders and cp objects went from %v to %v", first, last)
	}
}

func TestUsersInsertSystemsByName(t *testing.T) {
	r := onFloor(t)
	names := r.Schedule().Names()
	var order []int
	for _, name := range []string{systems.Propagation, systems.Orbit, systems.SpringArm, systems.Selection} {
		order = append(order, slices.Index(names, name))
	}
	r.expect(order[0] >= 0 && slices.IsSorted(order), "the tick runs in the documented order")
	mine := systems.System{Name: "mine", Run: func(w donburi.World) {
		components.Get(w, r.player(), components.Transform).Position = vec{7, 0, 0}
	}}
	r.expect(r.Schedule().InsertBefore("nothing", mine) != nil, "an unknown name is refused")
	r.must(r.Schedule().InsertBefore(systems.Interpolation, mine))
	r.expect(r.Schedule().InsertAfter(systems.Orbit, mine) != nil, "a name is used once")
	r.Play("tick")
	r.expect(r.view().Pivot == vec{7, 1.4, 0}, "the camera sees what it wrote")
	r.must(r.Schedule().Remove("mine"))
	r.expect(slices.Equal(r.Schedule().Names(), names) && r.Schedule().Remove("mine") != nil, "it is removed once")
}
