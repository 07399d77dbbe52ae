package sim_test

import (
	"errors"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

var saddle = vec{0, 1, 0}

// horse is a character that walks at 10 m/s.
func (r *rig) horse(at vec) donburi.Entity {
	config := components.DefaultCharacterConfig()
	config.WalkSpeed = 10
	return components.Spawn(r.World(),
		components.With(components.Transform, qcam.Pose{Position: at}),
		components.With(components.Character, components.CharacterData{Config: config}),
		components.With(components.Intent, components.IntentData{}),
		components.With(components.Collider, components.ColliderData{Shape: collide.Capsule(0.4, 1.8), Offset: vec{0, 0.9, 0}, Layers: components.LayerScenery}))
}

func TestARiderSteersAndFollowsAndTheCameraBlends(t *testing.T) {
	for _, hz := range []float64{30, 60, 144} {
		r := onFloor(t)
		r.Hz = hz
		horse := r.horse(vec{3, 0, 0})
		r.Play("wait 0.5")
		r.must(relations.Mount(r.World(), r.player(), horse, saddle))
		eye := r.view().Position
		r.AfterTick = func() {
			r.near("from the saddle", r.feet().Sub(relations.WorldPose(r.World(), horse).ToWorld(saddle)).Len(), 0, 1e-9)
			r.expect(r.view().Position.Sub(eye).Len()*hz < 20, "the eye does not jump")
			eye = r.view().Position
		}
		r.Play("wait 1; down w; wait 1")
		r.near("metres ridden", -r.feet()[2], 9.4, 0.3)
		r.near("the arm, which passes through the mount", r.arm(), part(r, components.Arm).Length, 1e-6)
		r.Play("up w; down space; wait 0.3")
		r.expect(r.feet()[1] > 1.8, "the mount jumps")
		r.Play("wait 1; down w; tick")
		r.AfterTick = nil
		relations.Dismount(r.World(), r.player())
		r.Play("up w; wait 1")
		way := r.feet().Sub(relations.WorldPose(r.World(), horse).Position)
		r.expect(way.Len() > 0.8 && way.Len() < 1.2 && way[1] < 0.01, "the rider stands beside the mount, which has stopped")
	}
}

func TestARiderIsNotSetDownBeyondAWall(t *testing.T) {
	r := onFloor(t, block("box", vec{-0.5, 0, 0}, vec{0.05, 3, 10}))
	horse := r.horse(vec{0, 0, 3})
	r.must(relations.Mount(r.World(), r.player(), horse, saddle))
	r.Play("wait 0.2")
	relations.Dismount(r.World(), r.player())
	r.Play("wait 0.5")
	r.near("x", r.feet()[0], 0.9, 0.05)
}

func TestDyingOnAMountLeavesNoCamera(t *testing.T) {
	byMount := func(r *rig, horse donburi.Entity) { r.must(relations.Mount(r.World(), r.player(), horse, saddle)) }
	byHand := func(r *rig, horse donburi.Entity) { r.must(relations.SetTarget(r.World(), r.camera(), horse)) }
	for _, ride := range []func(*rig, donburi.Entity){byMount, byHand} {
		r := onFloor(t)
		horse := r.horse(vec{3, 0, 0})
		for range 3 {
			ride(r, horse)
			r.Play("down w; wait 0.2")
			relations.Despawn(r.World(), r.player())
			r.Play("up w; wait 1.5")
		}
		r.expect(r.line().Cameras == 1 && r.line().Player != nil, "there is one player with one camera")
		r.expect(components.Get(r.World(), horse, components.Character).State.Velocity.Len() == 0, "the mount lives, and stands still")
	}
}

func TestARiderOutlivesItsMount(t *testing.T) {
	r := onFloor(t)
	horse := r.horse(vec{3, 0, 0})
	r.must(relations.Mount(r.World(), r.player(), horse, saddle))
	r.expect(errors.Is(relations.Mount(r.World(), horse, r.player(), saddle), relations.ErrCycle), "a mount cannot ride its rider")
	r.expect(errors.Is(relations.SetParent(r.World(), horse, r.player()), relations.ErrCycle), "nor be its child")
	r.Play("wait 0.2; teleport 5 0 5; wait 0.2")
	relations.Despawn(r.World(), horse)
	r.Play("wait 1")
	r.near("from below the saddle", r.feet().Sub(vec{5, 0, 5}).Len(), 0, 0.02)
}
