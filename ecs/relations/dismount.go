package relations

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// Lengths in metres.
const (
	dismountGap = 0.1 // between the rider and its mount, and under its feet
	levelEnough = 0.3 // by which ground must be higher to be preferred
	safeDrop    = 1.5 // below the mount's own ground
)

// Dismount sets a rider down on the ground beside its mount, where it has room
// and no wall is in the way; if it can, where its camera sees it. With no such place it leaves the rider where it sat.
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

// placeBeside tries the left, the right, the back, the front and then the corners.
// A mount with no ground under it or beside it drops its rider at the first that is free.
func placeBeside(w donburi.World, rider, mount donburi.Entity, seated qcam.Pose) mgl64.Vec3 {
	radius, height := sizeOf(w, rider)
	reach, _ := sizeOf(w, mount)
	filter := qcam.Filter{Exclude: components.LayerWalkThrough, Ignore: []uint64{uint64(rider), uint64(mount)}}
	scenery := qcam.Scenery{World: components.Collision.Of(w), Filter: filter}
	lift := mgl64.Vec3{0, radius + dismountGap, 0}
	from := WorldPose(w, mount).Position.Add(lift)
	probe := 0.95 * radius // so that it does not start in a wall that the mount leans on
	deepest := dropFrom(scenery, from) + safeDrop

	best, lowestCost, found := seated.Position, 0.0, false
	for _, yaw := range [...]float64{90, -90, 180, 0, 135, -135, 45, -45} {
		side := seated.Rotation.Rotate(qcam.Angles{Yaw: yaw}.Forward())
		way := qcam.Sweep{Origin: from, Direction: side, Length: reach + radius + dismountGap, Radius: probe}
		end := from.Add(side.Mul(way.Length))
		headroom := qcam.Sweep{Origin: end, Direction: mgl64.Vec3{0, 1, 0}, Length: max(height-2*radius-dismountGap, 0), Radius: probe}
		if blocks(scenery, way) || blocks(scenery, headroom) {
			continue
		}
		drop := max(dropFrom(scenery, end), dropFrom(scenery, end.Add(side.Mul(radius/2)))) // not on the very brink
		cost := drop + safeDrop*hiddenShare(w, rider, filter, seated.Position, end.Sub(lift))
		if drop <= deepest && (!found || cost < lowestCost-levelEnough) {
			best, lowestCost, found = end.Sub(lift), cost, true
		}
	}
	return best
}

// hiddenShare says, from 0 to 1, how badly scenery would come between a rider's camera
// and its new place. The camera would have to come in front of that, or go round it.
func hiddenShare(w donburi.World, rider donburi.Entity, filter qcam.Filter, seated, feet mgl64.Vec3) (share float64) {
	_, height := sizeOf(w, rider)
	chest := feet.Add(mgl64.Vec3{0, height * 2 / 3, 0})
	for _, entity := range targeting.from(w, rider) {
		camera, tracking := components.Get(w, entity, components.Camera), components.Get(w, entity, components.Tracking)
		if camera == nil || tracking == nil || !camera.Active {
			continue
		}
		filter.Exclude = tracking.Exclude
		scenery := qcam.Scenery{World: components.Collision.Of(w), Filter: filter}
		for _, moved := range [...]float64{0, 1.0 / 3, 2.0 / 3, 1} { // of the eye's way through the blend
			eye := camera.View.Position.Add(feet.Sub(seated).Mul(moved))
			if blocks(scenery, qcam.SweepBetween(chest, eye, height/10)) {
				share = max(share+0.25, 0.5)
			}
		}
	}
	return min(share, 1)
}

func blocks(scenery qcam.Scenery, way qcam.Sweep) bool {
	_, blocked := scenery.Sweep(way)
	return blocked
}

// dropFrom returns the metres down to ground that can be stood on, or infinity.
func dropFrom(scenery qcam.Scenery, point mgl64.Vec3) float64 {
	const farthest, steepest = 100, 0.7 // metres; the Y of the ground's normal
	hit, found := scenery.Sweep(qcam.Sweep{Origin: point, Direction: mgl64.Vec3{0, -1, 0}, Length: farthest})
	if !found || hit.Normal[1] < steepest {
		return math.Inf(1)
	}
	return hit.Distance
}

// sizeOf returns how far an entity's collider reaches from its position, on the level and upward, in metres.
func sizeOf(w donburi.World, entity donburi.Entity) (reach, height float64) {
	collider := components.Get(w, entity, components.Collider)
	if collider == nil {
		return 0, 0
	}
	low, high := collider.Shape.Bounds(qcam.Pose{Position: collider.Offset})
	return max(math.Abs(low[0]), math.Abs(low[2]), math.Abs(high[0]), math.Abs(high[2])), high[1]
}
