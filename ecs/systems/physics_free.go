package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/bodies/walk"
)

// crusherRest is the seconds for which a thing must lie still round a character, before the character is moved out of it.
const crusherRest = 0.5

// freeCharacter moves the walker's character out of a solid, to start afresh at the nearest free place.
func freeCharacter(w donburi.World, entity donburi.Entity, walker *walk.Walker, motion *components.MotionData) {
	if !walker.Free() {
		return
	}
	components.Warn(w, "a character is inside a solid; it moves to the nearest free place")
	*walker.State = components.CharacterState{Grounded: true, GroundHeight: walker.Feet[1]}
	motion.Previous.Position, motion.Current.Position = walker.Feet, walker.Feet
	for _, camera := range relations.Cameras(w, entity) {
		if tracking := components.Get(w, camera, components.Tracking); tracking != nil {
			tracking.Started = false // it cuts, as after a teleport
		}
	}
}

// trapped reports whether the walker is crushed by something that will not leave again, as a mover does.
func trapped(w donburi.World, walker *walk.Walker) bool {
	owner, crushed := walker.Crusher()
	if !crushed {
		return false
	}
	crusher := donburi.Entity(owner)
	if _, mover := relations.Nearest(w, crusher, components.Mover); mover != nil && mover.From != mover.To {
		return false
	}
	colliders := mirror.Of(w)
	return !colliders.holds(crusher) || colliders.clock-colliders.placed[crusher.Id()].movedAt >= crusherRest
}
