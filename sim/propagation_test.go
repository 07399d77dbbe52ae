package sim_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

// Propagation skips what has not changed, so every kind of change is made here, through pointers, and compared with working all out afresh.
func TestPropagationMissesNoChange(t *testing.T) {
	r := start(t, sim.Options{Scene: "arena"})
	w, random := r.World(), rand.New(rand.NewPCG(3, 4))
	field := spawnField(w, 2024)[:24] // a small world is placed afresh on every tick
	for range 3000 {
		index := random.IntN(len(field))
		entity, pose := field[index], qcam.Pose{Position: mgl64.Vec3{0, 500 + 500*random.Float64(), 0}, Rotation: qcam.Angles{Yaw: 360 * random.Float64()}.Rotation()}
		switch random.IntN(9) {
		case 0, 1:
			*components.Ensure(w, entity, components.Transform) = pose
		case 2, 3:
			_ = relations.SetParent(w, entity, field[random.IntN(len(field))]) // a cycle is refused
		case 4:
			relations.Detach(w, entity)
		case 5:
			*components.Ensure(w, entity, components.Collider) = components.ColliderData{Shape: collide.Sphere(0.1 + random.Float64()), Layers: components.LayerScenery}
		case 6:
			w.Entry(entity).RemoveComponent(components.Collider)
		case 7:
			w.Entry(entity).RemoveComponent(components.Transform)
		case 8:
			if len(relations.Children(w, entity)) == 0 {
				w.Remove(entity)
				field[index] = spawnField(w, 1)[0]
			}
		}
		if random.IntN(3) > 0 {
			r.Play("tick")
			checkPlaces(t, w, field)
		}
	}
}

func checkPlaces(t *testing.T, w donburi.World, field []donburi.Entity) {
	for _, entity := range field {
		if _, frame := relations.Nearest(w, entity, components.Transform); frame == nil {
			continue
		}
		want, got := relations.WorldPose(w, entity), components.Get(w, entity, components.WorldTransform)
		if got.Position.Sub(want.Position).Len()+got.Forward().Sub(want.Forward()).Len() > 1e-6 {
			t.Fatalf("%v is at %v, want %v", entity, got, want)
		}
		radius := 0.0
		if collider := components.Get(w, entity, components.Collider); collider != nil {
			_, high := collider.Shape.Bounds(qcam.Pose{})
			radius = high[0]
		}
		way := qcam.Sweep{Origin: want.Position.Add(mgl64.Vec3{0, 2, 0}), Direction: mgl64.Vec3{0, -1, 0}, Length: 2}
		found := 0.0
		for _, hit := range components.Collision.Of(w).SweepAll(nil, way, qcam.Filter{}) {
			if hit.Owner == uint64(entity) {
				found = 2 - hit.Distance
			}
		}
		if mgl64.Abs(found-radius) > 1e-6 {
			t.Fatalf("%v has a collider of radius %g, want %g", entity, found, radius)
		}
	}
}

func TestDespawningManyKeepsTheOrderOfTheOtherChildren(t *testing.T) {
	for _, count := range []int{30, 1500} {
		r := start(t, sim.Options{Scene: "arena"})
		w := r.World()
		field := spawnField(w, count)
		for _, child := range field[1:] {
			mustSetParent(t, w, child, field[0])
		}
		shuffled := slices.Clone(field[1:])
		despawn := despawnShuffled(w, shuffled[count/4:count*3/4])
		despawn()
		despawn()
		r.Play("tick")
		if want := slices.DeleteFunc(field[1:], func(e donburi.Entity) bool { return !w.Valid(e) }); len(want) >= count*2/3 || !slices.Equal(relations.Children(w, field[0]), want) {
			t.Errorf("of %d, the children are %v, want %v", count, relations.Children(w, field[0]), want)
		}
	}
}

func TestADespawnedChildIsReportedWhereItWas(t *testing.T) {
	r := start(t, sim.Options{Scene: "arena"})
	w := r.World()
	field := spawnField(w, 2)
	mustSetParent(t, w, field[1], field[0])
	r.Play("tick")
	relations.Despawn(w, field[0])
	r.Play("tick")
	if list := components.Events.Of(w).List; len(list) != 2 || list[1].Position != (mgl64.Vec3{202, 0, 0}) {
		t.Errorf("got %+v", list)
	}
}

func TestCratesCanStillBePushedAfterAThousandOthersGo(t *testing.T) {
	pushed := func(others int) mgl64.Vec3 {
		r := start(t, sim.Options{Scene: "arena"})
		w, body := r.World(), components.With(components.Body, components.BodyData{Mass: 10})
		crate := components.Spawn(w, cube, body, components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{0, 0.25, -1.5}}))
		despawn := despawnShuffled(w, spawnField(w, others, cube, body))
		r.Play("down w; wait 0.5")
		despawn()
		r.Play("wait 0.5")
		return components.Get(w, crate, components.WorldTransform).Position
	}
	if few, many := pushed(10), pushed(1000); few[2] > -2.5 || few.Sub(many).Len() > 0.02 {
		t.Errorf("the crate ended at %v, and at %v after the thousand", few, many)
	}
}
