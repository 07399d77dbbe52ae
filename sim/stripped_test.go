package sim_test

import (
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

func (r *rig) collides(entity donburi.Entity, at vec) bool {
	for _, hit := range components.Collision.Of(r.World()).Overlaps(nil, at, at, 1, qcam.Filter{Sensors: true}) {
		if hit.Owner == uint64(entity) {
			return true
		}
	}
	return false
}

func TestNothingStaysOfAColliderWhoseComponentsAreRemoved(t *testing.T) {
	type list = []donburi.IComponentType
	at := vec{3, 0.5, 0}
	place, shape := components.With(components.Transform, qcam.Pose{Position: at}), components.ColliderData{Shape: collide.Box(vec{1, 1, 1}), Layers: components.LayerScenery}
	solid, body := components.With(components.Collider, shape), components.With(components.Body, components.BodyData{Mass: 10})
	for name, c := range map[string]struct {
		with    []components.Value
		removed list
	}{
		"both":             {nil, list{components.Collider, components.Transform}},
		"all three":        {nil, list{components.Collider, components.Transform, components.WorldTransform}},
		"the transform":    {nil, list{components.Transform}},
		"a crate's":        {[]components.Value{body}, list{components.Collider, components.Transform}},
		"a crate's shape":  {[]components.Value{body}, list{components.Collider}},
		"all of a crate's": {[]components.Value{body}, list{components.Collider, components.Transform, components.Body}},
	} {
		for _, others := range []int{0, 2100} {
			r := onFloor(t)
			w := r.World()
			spawnField(w, others)
			r.Play("tick")
			empty := physicsObjects(w)
			entity := components.Spawn(w, append(c.with, place, solid)...)
			r.Play("wait 0.1")
			r.expect(r.collides(entity, at), name+": it is there at first")
			for _, component := range c.removed {
				w.Entry(entity).RemoveComponent(component)
			}
			r.Play("tick; tick")
			r.expect(!r.collides(entity, at) && !r.collides(entity, vec{}), name+": its collider has gone")
			r.near(name+": objects in cp", float64(physicsObjects(w)), float64(empty), 0)
			place(w.Entry(entity))
			solid(w.Entry(entity))
			r.Play("tick")
			r.expect(r.collides(entity, at), name+": it comes back with its components")
		}
	}
}

func TestASensorIsLeftWhenItOrItsParentLosesItsPlace(t *testing.T) {
	for _, viaParent := range []bool{false, true} {
		r := onFloor(t)
		w := r.World()
		sensor := components.Spawn(w, components.With(components.Collider, components.ColliderData{Shape: collide.Sphere(2), Sensor: true}))
		placed := sensor
		if viaParent {
			placed = components.Spawn(w)
			r.must(relations.SetParent(w, sensor, placed))
		}
		components.Ensure(w, placed, components.Transform)
		seen := map[components.EventKind]int{}
		r.AfterTick = func() {
			for _, event := range components.Events.Of(w).List {
				seen[event.Kind]++
			}
		}
		r.Play("wait 0.1")
		w.Entry(placed).RemoveComponent(components.Transform)
		r.Play("wait 0.1")
		r.expect(seen[components.Entered] == 1 && seen[components.Left] == 1, "it is entered once, and left once")
		r.expect(components.Get(w, sensor, components.WorldTransform) == nil, "it is no longer drawn")
	}
}

func TestAColliderGoesFromAnEntityWhoseTransformIsBroken(t *testing.T) {
	r := onFloor(t)
	ball := r.ball(vec{3, 1, 0}, components.LayerScenery)
	r.Play("tick")
	components.Get(r.World(), ball, components.Transform).Position[0] = math.NaN()
	r.World().Entry(ball).RemoveComponent(components.Collider)
	r.Play("tick")
	r.expect(!r.collides(ball, vec{3, 1, 0}), "the collider has gone")
}

func TestAPlaceThatIsNotFiniteGetsAWarningAndSpoilsNothing(t *testing.T) {
	for _, bad := range []float64{math.NaN(), math.Inf(-1)} {
		nowhere := vec{0, bad, 0}
		respawn := func(r *rig) *components.RespawnData {
			relations.Despawn(r.World(), r.player())
			return components.Respawn.Of(r.World())
		}
		for name, spoil := range map[string]func(*rig){
			"a teleport":    func(r *rig) { r.Teleport(nowhere) },
			"a character":   func(r *rig) { scenes.SpawnCharacter(r.World(), nowhere, color.RGBA{}, color.RGBA{}) },
			"a checkpoint":  func(r *rig) { respawn(r).At = nowhere },
			"a respawn yaw": func(r *rig) { respawn(r).Yaw = bad },
			"a saddle": func(r *rig) {
				r.must(relations.Mount(r.World(), r.player(), r.horse(vec{3, 0, 0}), saddle))
				components.Get(r.World(), r.player(), components.Saddle).Position = nowhere
			},
		} {
			r := onFloor(t)
			r.Play("tick")
			spoil(r)
			r.Play("wait 1.2")
			r.expect(strings.Count(r.log.String(), "not finite") == 1, name+" gets one warning: "+r.log.String())
			r.expect(r.feet().Len() < 2 && r.view().Position.Len() < 20, name+" leaves the player and its view in place")
		}
		_, err := sim.New(sim.Options{Spawn: &nowhere})
		r := onFloor(t)
		r.expect(err != nil, "such a start is refused")
	}
}
