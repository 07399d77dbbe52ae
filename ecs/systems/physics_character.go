package systems

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/physics"
	"github.com/quell-go/quell/internal/walk"
	"github.com/quell-go/quell/qcam"
)

const pushReach = 0.06 // metres beyond the capsule at which it pushes a prop

// stepCharacters runs the step that begins some seconds into the tick.
func stepCharacters(w donburi.World, walker *walk.Walker, into float64) {
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		motion, state := components.Get(w, entity, components.Motion), &character.State
		if !(character.Config.Radius > 0 && character.Config.Height >= 2*character.Config.Radius) {
			components.Warn(w, "a character needs a radius above 0 and a height of two radii or more; it stands still")
			return
		}
		walker.World, walker.Config, walker.State = components.Collision.Of(w), character.Config, state
		walker.Filter = qcam.Filter{Exclude: components.LayerWalkThrough, Ignore: appendFamily(walker.Filter.Ignore[:0], w, entity)}
		walker.Feet = motion.Current.Position.Sub(mgl64.Vec3{0, state.StepLag, 0})

		yaw := motion.Current.Angles().Yaw
		pose := motion.Current
		if turned := walker.Steer(components.Ensure(w, entity, components.Intent), yaw, into, physicsStep); turned != yaw {
			pose.Rotation = qcam.Angles{Yaw: turned}.Rotation()
		}
		walker.Step(carried(w, state, walker.Feet), physicsStep)
		if ground := components.Get(w, state.Ground, components.WorldTransform); ground != nil {
			state.GroundPose = *ground
		}
		for _, contact := range walker.Touching(pushReach) {
			physics.Of(w).Push(contact, state.Velocity, physicsStep)
		}

		if pose.Position = walker.Feet.Add(mgl64.Vec3{0, state.StepLag, 0}); !pose.Finite() {
			components.Warn(w, "a character's settings or velocity are not finite; it stands still")
			*state = components.CharacterState{}
			return
		}
		motion.Current = pose
		place(w, entity, pose)
	})
}

// carried returns how far the ground has moved the feet since the last step, whatever moved it.
func carried(w donburi.World, state *components.CharacterState, feet mgl64.Vec3) mgl64.Vec3 {
	ground := components.Get(w, state.Ground, components.WorldTransform)
	if ground == nil || !state.Grounded || *ground == state.GroundPose {
		return mgl64.Vec3{}
	}
	return ground.ToWorld(state.GroundPose.ToLocal(feet)).Sub(feet)
}

// appendFamily appends an entity and its descendants, as collider owners.
func appendFamily(owners []uint64, w donburi.World, entity donburi.Entity) []uint64 {
	if components.Get(w, entity, components.Collider) != nil {
		owners = append(owners, uint64(entity))
	}
	if children := components.Get(w, entity, components.Children); children != nil {
		for _, child := range children.Entities {
			owners = appendFamily(owners, w, child)
		}
	}
	return owners
}
