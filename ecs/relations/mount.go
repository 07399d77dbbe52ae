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
func Mount(w donburi.World, rider, mount donburi.Entity, saddle mgl64.Vec3) error {
	if isCamera(w, rider) || isCamera(w, mount) {
		return ErrCamera
	}
	if carries(w, rider, mount) {
		return ErrCycle
	}
	if !w.Valid(rider) || !w.Valid(mount) {
		return ErrGone
	}
	leaveSaddle(w, rider)
	*components.Ensure(w, rider, components.Saddle) = qcam.Pose{Position: saddle}
	return riding.link(w, rider, mount)
}

// carries reports whether moving root moves entity, as a descendant or a rider.
func carries(w donburi.World, root, entity donburi.Entity) bool {
	if entity == root {
		return true
	}
	if mount, ok := MountOf(w, entity); ok && carries(w, root, mount) {
		return true
	}
	parent, ok := Parent(w, entity)
	return ok && carries(w, root, parent)
}

// Dismount sets a rider down beside its mount, where no wall is in the way.
// With no such place it leaves the rider where it sat.
func Dismount(w donburi.World, rider donburi.Entity) {
	mount, ok := MountOf(w, rider)
	if !ok {
		return
	}
	leaveSaddle(w, rider)
	pose := WorldPose(w, rider)
	pose.Rotation = qcam.Angles{Yaw: pose.Angles().Yaw}.Rotation()
	pose.Position = placeBeside(w, rider, mount, pose)
	SetWorldPose(w, rider, pose)
}

// placeBeside tries the left, the right, the back and the front.
func placeBeside(w donburi.World, rider, mount donburi.Entity, seated qcam.Pose) mgl64.Vec3 {
	const gap = 0.1 // metres between the two
	radius, lift := reachOf(w, rider), mgl64.Vec3{0, reachOf(w, rider) + gap, 0}
	filter := qcam.Filter{Exclude: components.LayerWalkThrough, Ignore: []uint64{uint64(rider), uint64(mount)}}
	scenery := qcam.Scenery{World: components.Collision.Of(w), Filter: filter}
	from := WorldPose(w, mount).Position
	for _, side := range [...]mgl64.Vec3{{-1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
		way := qcam.Sweep{Origin: from.Add(lift), Direction: seated.Rotation.Rotate(side), Length: reachOf(w, mount) + radius + gap, Radius: radius}
		if _, blocked := scenery.Sweep(way); !blocked {
			return from.Add(way.Direction.Mul(way.Length))
		}
	}
	return seated.Position
}

// reachOf returns how far an entity's collider reaches from its position, on the level, in metres.
func reachOf(w donburi.World, entity donburi.Entity) float64 {
	collider := components.Get(w, entity, components.Collider)
	if collider == nil {
		return 0
	}
	low, high := collider.Shape.Bounds(qcam.Pose{Position: collider.Offset})
	return max(math.Abs(low[0]), math.Abs(low[2]), math.Abs(high[0]), math.Abs(high[2]))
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
