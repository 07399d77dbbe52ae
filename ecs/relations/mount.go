package relations

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// Mount seats rider on a creature or a vehicle, with its feet at saddle in the
// mount's frame. A mount that has an Intent gets that of its first rider. The
// rider's cameras stay its own, and blend over. If either is removed the other stays.
// A saddle that is not finite is refused. After an error, nothing has changed.
func Mount(w donburi.World, rider, mount donburi.Entity, saddle mgl64.Vec3) error {
	if isCamera(w, rider) || isCamera(w, mount) {
		return ErrCamera
	}
	if err := riding.check(w, rider, mount); err != nil {
		return err
	}
	if !(saddle.Len() <= math.MaxFloat64) {
		return errSaddle
	}
	leaveSaddle(w, rider)
	*components.Ensure(w, rider, components.Saddle) = qcam.Pose{Position: saddle}
	return riding.link(w, rider, mount)
}

// leaveSaddle stops a mount that the rider was steering. It changes only data, so it is safe inside a removal hook.
func leaveSaddle(w donburi.World, rider donburi.Entity) {
	mount, ok := MountOf(w, rider)
	if intent := components.Get(w, mount, components.Intent); ok && intent != nil {
		*intent = components.IntentData{}
	}
	riding.unlink(w, rider)
}

// MountOf returns what an entity rides, if anything.
func MountOf(w donburi.World, rider donburi.Entity) (donburi.Entity, bool) {
	return riding.to(w, rider)
}

// Riders returns a copy of the list of a mount's riders.
func Riders(w donburi.World, mount donburi.Entity) []donburi.Entity {
	return slices.Clone(riding.from(w, mount))
}
