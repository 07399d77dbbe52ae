package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

// follow starts each tracking camera's tick: it finds the pivot, the shot at
// full length, and what the camera passes through.
func follow(w donburi.World) {
	dt := components.Frame.Of(w).DT
	components.Each(w, components.Tracking, func(camera donburi.Entity, t *components.TrackingData) {
		t.Ready = false
		orbit, arm := components.Get(w, camera, components.Orbit), components.Get(w, camera, components.Arm)
		target, _ := relations.Target(w, camera)
		placed := components.Get(w, target, components.WorldTransform)
		switch {
		case orbit == nil || arm == nil || components.Get(w, camera, components.Camera) == nil || components.Get(w, camera, components.Manager) == nil:
			components.Warn(w, "a tracking camera needs the Camera, Orbit, Arm and Manager components")
			return
		case placed == nil:
			components.Warn(w, "the camera has no target with a Transform; the view is held")
			return
		case !usable(w, "orbit", orbit.Config.Validate()) || !usable(w, "arm", arm.Validate()):
			return
		}
		t.Cut = !t.Started || qcam.Teleported(t.Feet, placed.Position, dt)
		t.Feet = placed.Position
		t.Scenery = qcam.Scenery{
			World:  components.Collision.Of(w),
			Filter: qcam.Filter{Exclude: t.Exclude, Ignore: appendOwn(t.Scenery.Filter.Ignore[:0], w, camera, target)},
		}
		t.Centred = qcam.ArmShot(t.Feet.Add(arm.Offset), orbit.State.Angles, arm.Length, orbit.State.FOV)
		t.Desired, t.Shot, t.Report = t.Centred, t.Centred, components.ArmReport{}
		t.Ready, t.Started = true, true
	})
}

// appendOwn appends the owners that the arm passes through: the camera, the
// target with its descendants, and the rest of any body that the target is part of.
func appendOwn(owners []uint64, w donburi.World, camera, target donburi.Entity) []uint64 {
	root := target
	for entity, ok := target, true; ok; entity, ok = relations.Parent(w, entity) {
		if components.Get(w, entity, components.Body) != nil || components.Get(w, entity, components.Character) != nil {
			root = entity
			break
		}
	}
	return appendFamily(append(owners, uint64(camera)), w, root)
}
