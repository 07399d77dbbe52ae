package sim_test

import (
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// eventsDuring plays a script, and returns the events of its ticks.
func (r *rig) eventsDuring(script string) (list []components.Event) {
	r.AfterTick = func() { list = append(list, components.Events.Of(r.World()).List...) }
	r.Play(script)
	r.AfterTick = nil
	return list
}

func (r *rig) expectKinds(list []components.Event, want ...components.EventKind) {
	r.t.Helper()
	if !slices.EqualFunc(list, want, func(e components.Event, kind components.EventKind) bool { return e.Kind == kind }) {
		r.t.Fatalf("the events are %+v, not of the kinds %v", list, want)
	}
}

func (r *rig) sensor(name string, at, size vec, more ...components.Value) donburi.Entity {
	return components.Spawn(r.World(), append(more,
		components.With(components.Transform, qcam.Pose{Position: at}), components.With(components.Name, name),
		components.With(components.Collider, components.ColliderData{Shape: collide.Box(size), Sensor: true}))...)
}

func TestAThinSensorIsEnteredAndLeftOnceAtAnyRate(t *testing.T) {
	for _, hz := range []float64{5, 60, 240} {
		r := onFloor(t)
		gate := r.sensor("gate", vec{0, 1, -4}, vec{4, 2, 0.01})
		r.Play("wait 0.2")
		r.Hz = hz
		list := r.eventsDuring("down shift; down w; wait 1.4")
		r.expectKinds(list, components.Entered, components.Left)
		r.expect(list[0].Entity == r.player() && list[0].Other == gate && list[0].Name == "gate", "it names the player and the sensor")
	}
}

func TestAPickupIsReportedInOrderWithItsName(t *testing.T) {
	r := onFloor(t)
	r.Play("wait 0.2")
	r.sensor("key", vec{0, 1, -2}, vec{1, 1, 1}, components.With(components.Pickup, components.PickupData{}))
	list := r.eventsDuring("down w; wait 1")
	r.expectKinds(list, components.Spawned, components.Entered, components.PickedUp, components.Despawned, components.Left)
	for _, event := range list {
		r.expect(event.Name == "key", "every event names the pickup, even once it has gone")
	}
}

func TestACrateOnASensorIsReported(t *testing.T) {
	r := onFloor(t, "[[crate]]\nat = [0, 0, -2]")
	r.sensor("plate", vec{0, 0.1, -4.5}, vec{2, 0.2, 0.5})
	r.Play("wait 0.2")
	list := r.eventsDuring("down w; wait 3")
	r.expect(len(list) > 0 && list[0].Kind == components.Entered && components.Get(r.World(), list[0].Entity, components.Body) != nil, "the crate enters first")
}

func TestALandingIsReportedWithItsSpeed(t *testing.T) {
	r := onFloor(t)
	r.Play("wait 0.2")
	list := r.eventsDuring("down space; wait 1")
	r.expectKinds(list, components.Landed)
	r.near("speed", list[0].Speed, 7.8, 0.5)
}

func TestSomethingGoneWithinATickIsStillSpawnedFirst(t *testing.T) {
	r := onFloor(t)
	r.Play("wait 0.2")
	relations.Despawn(r.World(), r.ball(vec{5, 1, 5}, components.LayerScenery))
	list := r.eventsDuring("wait 0.1")
	r.expectKinds(list, components.Spawned, components.Despawned)
	r.expect(list[1].Position == vec{5, 1, 5}, "it says where the thing was")
}

func TestCutsAndFinishedBlendsAreReported(t *testing.T) {
	r := onFloor(t)
	r.Play("wait 0.2")
	r.expectKinds(r.eventsDuring("teleport 8 0 8; wait 0.2"), components.CameraCut)
	r.must(part(r, components.Manager).Submit(qcam.ModeSpec{ID: "mine", Priority: 1000, Active: true, BlendTime: 0.5, Shot: r.view().Shot}))
	r.expectKinds(r.eventsDuring("wait 0.45"))
	list := r.eventsDuring("wait 0.1")
	r.expectKinds(list, components.BlendEnded)
	r.expect(list[0].Name == "mine" && list[0].Entity == r.camera(), "it names the mode and the camera")
}

func TestEventsAllocateNothing(t *testing.T) {
	r := onFloor(t)
	r.sensor("low", vec{0, 0.2, 0}, vec{2, 0.4, 2})
	seen := 0
	hop := func() {
		for tick := range 60 {
			in := input.State{Focused: true}
			in.Held.Set(input.Space, tick == 0)
			r.Tick(1.0/60, in)
			seen += len(components.Events.Of(r.World()).List)
		}
	}
	hop()
	hop()
	seen = 0
	r.expect(alloctest.Least(hop) == 0 && seen >= 3, "leaving, entering and landing allocate nothing")
}
