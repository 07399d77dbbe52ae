package sim_test

import (
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

func (r *rig) resize(radius, height float64) {
	character := components.Get(r.World(), r.player(), components.Character)
	character.Config.Radius, character.Config.Height, character.Config.StepHeight = radius, height, radius/2
	collider := components.Get(r.World(), r.player(), components.Collider)
	collider.Shape, collider.Offset = collide.Capsule(radius, height), vec{0, height / 2, 0}
}

func TestTheEyeStaysUnderASmallCreaturesRoof(t *testing.T) {
	for _, profile := range []string{"guarded", "shoulder"} {
		r := start(t, sim.Options{Level: floorWith(t, block("box", vec{0, 0.8, -30}, vec{40, 0.1, 40})), Profile: profile})
		r.resize(0.2, 0.6)
		r.Play("teleport 0 0 -30; wait 1")
		r.near("the chest's height", part(r, components.Tracking).Chest()[1], 0.4, 1e-9)
		r.expect(r.view().Position[1]+r.view().LensRadius() < 0.8 && r.log.Len() == 0, profile+" keeps the eye under the roof")
	}
}

func TestWhatCountsAsATeleportFollowsTheTargetsSize(t *testing.T) {
	for height, cuts := range map[float64]bool{1.8: true, 9: false} {
		r := start(t, sim.Options{Level: floorWith(t), Profile: "guarded"})
		r.resize(0.4, height)
		r.Play("tick")
		components.Get(r.World(), r.player(), components.Transform).Position[0] = 5
		r.Play("tick")
		r.expect(part(r, components.Tracking).Cut == cuts, "5 m is a cut for a person, and a stride for a giant")
	}
}

func TestANewTargetBlendsUnlessACutIsAskedFor(t *testing.T) {
	for _, profile := range []string{"tracking", "guarded"} {
		for _, distance := range []float64{3, 12} {
			r := start(t, sim.Options{Level: floorWith(t, wallBehind(4)), Profile: profile})
			other := r.ball(vec{distance, 0, 0}, 0)
			r.Play("wait 0.5")
			r.must(relations.SetTarget(r.World(), r.camera(), other))
			last := r.view().Position
			r.AfterTick = func() {
				r.expect(r.view().Position.Sub(last).Len() < distance/10 && r.view().Position[2] < 4, profile+" glides over, on this side of the wall")
				last = r.view().Position
			}
			r.Play("wait 1")
			r.near("the pivot's x", r.view().Pivot[0], distance, 1e-9)

			r.AfterTick, part(r, components.Tracking).Started = nil, false
			r.must(relations.SetTarget(r.World(), r.camera(), r.player()))
			r.Play("tick")
			r.near("the pivot's x after a cut", r.view().Pivot[0], 0, 1e-9)
		}
	}
}

func TestACameraBuiltByHandKeepsItsOwnComponents(t *testing.T) {
	r := onFloor(t)
	w := r.World()
	camera := components.Spawn(w,
		components.With(components.Camera, components.CameraData{}), components.With(components.Tracking, components.TrackingData{}),
		components.With(components.Manager, qcam.Manager{}), components.With(components.Arm, qcam.DefaultArmConfig()),
		components.With(components.Orbit, components.OrbitData{Config: qcam.DefaultOrbitConfig()}))
	r.must(relations.SetTarget(w, camera, r.player()))
	relations.Activate(w, camera)
	arm, orbit := components.Get(w, camera, components.Arm), components.Get(w, camera, components.Orbit)
	r.Play(click + "mouse -200 0; tick")
	arm.Length = 3
	r.Play("tick")
	r.near("the arm", r.arm(), 3, 1e-9)
	r.near("the yaw in its component", orbit.State.Yaw, 30, 1e-9)
	r.expect(components.Get(w, camera, components.Guard) == nil, "it has gained no part")
	components.EditCamera(w, donburi.Null, func(*qcam.Camera) { t.Error("edited a camera that is not there") })
}
