package systems

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/internal/physics"
	"github.com/quell-go/quell/internal/bodies/walk"
	"github.com/quell-go/quell/internal/state/events"
	"github.com/quell-go/quell/qcam"
)

const (
	pushReach = 0.06 // metres beyond the capsule at which it pushes a prop
	throng    = 16   // characters touched at once, which cannot all be pushed out of
)

// stepCharacters runs the step that begins some seconds into the tick.
func stepCharacters(w donburi.World, s *stepping, into float64) {
	walker := &s.walker
	s.crowd.Clear()
	components.Each(w, components.Character, func(entity donburi.Entity, character *components.CharacterData) {
		motion, state := components.Get(w, entity, components.Motion), &character.State
		if !canWalk(&character.Config) {
			return
		}
		mover := moverOf(w, entity)
		riding := mover != entity
		if !riding && !s.crowd.Join(motion.Current.Position, character.Config.Radius) && components.Get(w, entity, components.Player) == nil {
			return
		}
		walker.World, walker.Config, walker.State = components.Collision.Of(w), character.Config, state
		walker.Filter = qcam.Filter{Exclude: components.LayerWalkThrough, Ignore: appendFamily(walker.Filter.Ignore[:0], w, mover)}
		walker.Feet = motion.Current.Position.Sub(mgl64.Vec3{0, state.StepLag, 0})
		known := s.adoptionOf(entity)
		if known.thronged {
			walker.Filter.Exclude |= components.LayerPlayer
		}
		walker.Floating = character.Floating
		crouchOrStand(w, entity, character, walker)
		if riding {
			character.Launched = mgl64.Vec3{}
			return
		}
		if known.placed {
			known.placed = false
			freeCharacter(w, entity, walker, motion)
		}

		carried := carry(w, state, walker.Feet, s.elapsed) // before a jump leaves the ground
		pose := turnWithGround(w, state, motion.Current)
		yaw := pose.Angles().Yaw
		launch(w, character, walker)
		if turned := walker.Steer(components.Ensure(w, entity, components.Intent), yaw, into, physicsStep); turned != yaw {
			pose.Rotation = qcam.Angles{Yaw: turned}.Rotation()
		}
		airborne := !state.Grounded
		walker.Step(carried, physicsStep)
		if airborne && state.Grounded && state.Landing > 0 {
			events.Add(w, components.Event{Kind: components.Landed, Entity: entity, Other: state.Ground, Speed: state.Landing})
		}
		if trapped(w, walker) {
			freeCharacter(w, entity, walker, motion)
		}
		if ground := components.Get(w, state.Ground, components.WorldTransform); ground != nil {
			state.GroundPose = *ground
		}
		walker.Filter.Exclude = components.LayerWalkThrough
		known.thronged = pushProps(w, walker) > throng

		pose.Position = walker.Feet.Add(mgl64.Vec3{0, state.StepLag, 0})
		if !pose.Finite() {
			components.Warn(w, "a character's settings or velocity are not finite; it stands still")
			*state = components.CharacterState{}
			return
		}
		motion.Current = pose
		place(w, entity, pose)
	})
}

// launch uses up the velocity that a character was given since its last step.
func launch(w donburi.World, character *components.CharacterData, walker *walk.Walker) {
	if speed := character.Launched.Len(); !(speed < math.MaxFloat64) {
		components.Warn(w, "a character was launched at a velocity that is not finite; it goes on as before")
	} else if speed > 0 {
		walker.Launch(character.Launched)
	}
	character.Launched = mgl64.Vec3{}
}

// pushProps lets the walker push the props that it touches, and returns how many characters it touches.
func pushProps(w donburi.World, walker *walk.Walker) (characters int) {
	space := physics.Of(w)
	for _, contact := range walker.Touching(pushReach) {
		space.Push(contact, walker.State.Velocity, physicsStep)
		if characters <= throng && components.Get(w, donburi.Entity(contact.Owner), components.Character) != nil {
			characters++
		}
	}
	return characters
}

// appendFamily appends an entity, its descendants and its riders, as collider owners.
func appendFamily(owners []uint64, w donburi.World, entity donburi.Entity) []uint64 {
	if components.Get(w, entity, components.Collider) != nil {
		owners = append(owners, uint64(entity))
	}
	if children := components.Get(w, entity, components.Children); children != nil {
		for _, child := range children.Entities {
			owners = appendFamily(owners, w, child)
		}
	}
	if riders := components.Get(w, entity, components.Riders); riders != nil {
		for _, rider := range riders.Entities {
			owners = appendFamily(owners, w, rider)
		}
	}
	return owners
}
