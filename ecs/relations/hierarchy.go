package relations

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// SetParent makes child follow parent and go when it goes. The child's
// Transform is kept, and from now on is relative to the parent.
func SetParent(w donburi.World, child, parent donburi.Entity) error {
	if isCamera(w, child) || isCamera(w, parent) {
		return ErrCamera
	}
	err := hierarchy.link(w, child, parent)
	if err == nil {
		leaveBone(w, child)
	}
	return err
}

// Detach takes child from its parent, leaving it where it is in the world.
// A character that was on a bone is set upright, and begins its fall afresh.
func Detach(w donburi.World, child donburi.Entity) {
	if local, pose := components.Get(w, child, components.Transform), WorldPose(w, child); local != nil && pose.Finite() {
		*local = pose
	} else if drawn := components.Get(w, child, components.WorldTransform); local != nil && drawn != nil {
		*local = *drawn
	}
	standUp(w, child)
	leaveBone(w, child)
	hierarchy.unlink(w, child)
}

// Parent returns an entity's parent, if it has one.
func Parent(w donburi.World, child donburi.Entity) (donburi.Entity, bool) {
	return hierarchy.to(w, child)
}

// Children returns a copy of the list of an entity's children.
func Children(w donburi.World, parent donburi.Entity) []donburi.Entity {
	return slices.Clone(hierarchy.from(w, parent))
}

// WorldPose works out where an entity is from its own and its ancestors'
// Transforms as they are now, without waiting for propagation.
func WorldPose(w donburi.World, entity donburi.Entity) qcam.Pose {
	var local qcam.Pose
	if transform := components.Get(w, entity, components.Transform); transform != nil {
		local = *transform
	}
	if parent, ok := Parent(w, entity); ok {
		return WorldPose(w, parent).Compose(local)
	}
	return local
}

// SetWorldPose writes the Transform that puts an entity at pose, whatever its parent.
// A pose that is not finite gets a warning, and the entity stays where it is.
func SetWorldPose(w donburi.World, entity donburi.Entity, pose qcam.Pose) {
	if parent, ok := Parent(w, entity); ok {
		pose = WorldPose(w, parent).Relative(pose)
	}
	if !pose.Finite() {
		components.Warn(w, "an entity was given a pose that is not finite; it stays where it was")
	} else if transform := components.Ensure(w, entity, components.Transform); transform != nil {
		*transform = pose
	}
}

// Nearest returns the component of the entity itself or, failing that, of its
// nearest ancestor that has one; or donburi.Null and nil.
func Nearest[T any](w donburi.World, entity donburi.Entity, component *donburi.ComponentType[T]) (donburi.Entity, *T) {
	for ok := true; ok; entity, ok = Parent(w, entity) {
		if value := components.Get(w, entity, component); value != nil {
			return entity, value
		}
	}
	return donburi.Null, nil
}
