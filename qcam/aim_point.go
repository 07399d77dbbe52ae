package qcam

import "github.com/go-gl/mathgl/mgl64"

// AimPoint is what the middle of a view is on, and what a bullet fired at that would really hit.
type AimPoint struct {
	Seen       mgl64.Vec3 // under the crosshair, or at the end of the reach
	SeenOwner  uint64     // 0 for nothing
	Hit        mgl64.Vec3 // where a bullet from the muzzle ends
	HitOwner   uint64
	Obstructed bool // something that the eye sees past is in the muzzle's way
}

// AimAt looks along a view for up to reach beyond the muzzle, in the view's own units.
// Things between the eye and the muzzle do not count, since they are behind the shooter.
func AimAt(view View, muzzle mgl64.Vec3, reach float64, scenery Scenery) AimPoint {
	const thin, slack = 1e-5, 1e-3 // shares of the reach
	end := func(ray Sweep) (mgl64.Vec3, uint64, bool) {
		if hit, ok := scenery.Sweep(ray); ok {
			return ray.At(hit.Distance), hit.Owner, true
		}
		return ray.At(ray.Length), 0, false
	}
	forward := view.Forward()
	abreast := view.Position.Add(forward.Mul(max(muzzle.Sub(view.Position).Dot(forward), 0)))
	var aim AimPoint
	aim.Seen, aim.SeenOwner, _ = end(Sweep{abreast, forward, reach, thin * reach})
	hit, owner, blocked := end(SweepBetween(muzzle, aim.Seen, thin*reach))
	aim.Hit, aim.HitOwner = aim.Seen, aim.SeenOwner
	if blocked && distance(hit, aim.Seen) > slack*reach {
		aim.Hit, aim.HitOwner, aim.Obstructed = hit, owner, true
	}
	return aim
}
