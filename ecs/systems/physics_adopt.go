package systems

import (
	"math"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/internal/physics"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
)

const teleportDistance = 1 // metres: moved farther than this by hand, a thing starts afresh

// adoption is what the physics system knows of an entity that it simulates.
type adoption struct {
	entity   donburi.Entity
	placed   bool // a character was put somewhere by hand, which may be inside a solid
	thronged bool // a character touched so many others in its last step that it passes through them
}

func (s *stepping) adoptionOf(entity donburi.Entity) *adoption {
	for int(entity.Id()) >= len(s.adopted) {
		s.adopted = append(s.adopted, adoption{})
	}
	return &s.adopted[entity.Id()]
}

// releaseTransforms ends the simulation of entities that have lost what it moved them by.
func releaseTransforms(w donburi.World) {
	s, space := stepper.Of(w), physics.Of(w)
	components.Each(w, components.Motion, func(entity donburi.Entity, _ *components.MotionData) {
		entry := w.Entry(entity)
		if entry.HasComponent(components.Body) && entry.HasComponent(components.Collider) {
			return
		}
		if space.HasProp(uint64(entity)) {
			space.Remove(uint64(entity))
		}
		if known := s.adoptionOf(entity); known.entity == entity && !entry.HasComponent(components.Mover) && !entry.HasComponent(components.Character) {
			*known = adoption{}
			entry.RemoveComponent(components.Motion)
		}
	})
}

// adoptTransforms brings new entities into the simulation, and lets it follow
// those whose Transform someone else has written.
func adoptTransforms(w donburi.World) {
	releaseTransforms(w)
	components.Each(w, components.Mover, func(entity donburi.Entity, _ *components.MoverData) { adoptTransform(w, entity) })
	components.Each(w, components.Body, func(entity donburi.Entity, body *components.BodyData) { adoptBody(w, entity, body) })
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		motion, moved := adoptTransform(w, entity)
		if moved > 0 {
			stepper.Of(w).adoptionOf(entity).placed = true
		}
		if moved > teleportDistance {
			// It looks for ground at once, so that one placed on the floor can jump.
			character.State = components.CharacterState{Grounded: true, GroundHeight: motion.Current.Position[1]}
		}
	})
}

// adoptTransform starts an entity's motion, or shifts it after anyone else has
// moved the entity or its parent. It returns how far the entity was moved.
func adoptTransform(w donburi.World, entity donburi.Entity) (motion *components.MotionData, metres float64) {
	pose := relations.WorldPose(w, entity)
	motion = components.Get(w, entity, components.Motion)
	if known := stepper.Of(w).adoptionOf(entity); motion == nil || known.entity != entity { // a loaded one brings its motion
		*known = adoption{entity: entity}
	}
	if motion == nil {
		motion = components.Ensure(w, entity, components.Motion)
		if pose.Finite() {
			pose = qcam.Pose{}.Compose(pose) // with a unit rotation
			*motion = components.MotionData{Previous: pose, Current: pose, Drawn: pose}
		}
		return motion, math.Inf(1)
	}
	// Interpolation writes a Transform that is broken or missing.
	if pose == motion.Drawn || !pose.Finite() || components.Get(w, entity, components.Transform) == nil {
		return motion, 0
	}
	pose = qcam.Pose{}.Compose(pose)
	shift := pose.Position.Sub(motion.Drawn.Position)
	turned := math.Abs(pose.Rotation.Dot(motion.Drawn.Rotation)) < 1-1e-12
	if shift.Len() < 1e-9 && !turned { // only rounding, through a parent's frame
		return motion, 0
	}
	motion.Previous.Position, motion.Current.Position = motion.Previous.Position.Add(shift), motion.Current.Position.Add(shift)
	if turned {
		motion.Previous.Rotation, motion.Current.Rotation = pose.Rotation, pose.Rotation
	}
	if shift.Len() > teleportDistance {
		motion.Previous, motion.Current = pose, pose
	}
	motion.Drawn = pose
	return motion, max(shift.Len(), 1e-9)
}

func adoptBody(w donburi.World, entity donburi.Entity, body *components.BodyData) {
	collider := components.Get(w, entity, components.Collider)
	if collider == nil || !(body.Mass > 0 && body.Mass < math.MaxFloat64) { // cp makes NaN of no mass
		return
	}
	if motion, moved := adoptTransform(w, entity); moved > 0 || body.ID == 0 || !physics.Of(w).HasProp(uint64(entity)) {
		body.ID = uint64(entity)
		hinge := components.Get(w, entity, components.Hinge)
		if hinge != nil && moved > 0 {
			hinge.Open = 0 // it is hung afresh, closed
		}
		physics.Of(w).AddProp(body.ID, collider, motion.Current, body.Mass, hinge)
	}
}
