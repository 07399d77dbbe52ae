package qcam

import "github.com/go-gl/mathgl/mgl64"

// sceneryIn returns the caller's scenery as the parts see it.
func (f *frame) sceneryIn(s Scenery) Scenery {
	if f.converts() && s.World != nil {
		f.world, s.World = s.World, f
	}
	return s
}

// SweepSphere implements [World].
func (f *frame) SweepSphere(s Sweep, filter Filter) (Hit, bool) {
	return f.hitIn(f.world.SweepSphere(Sweep{f.pointOut(s.Origin), f.directionOut(s.Direction), s.Length * f.units, s.Radius * f.units}, filter))
}

// Closest implements [World].
func (f *frame) Closest(point mgl64.Vec3, reach float64, filter Filter) (Hit, bool) {
	return f.hitIn(f.world.Closest(f.pointOut(point), reach*f.units, filter))
}

func (f *frame) hitIn(hit Hit, found bool) (Hit, bool) {
	if found {
		hit.Distance, hit.Point, hit.Normal = f.lengthIn(hit.Distance), f.pointIn(hit.Point), f.directionIn(hit.Normal)
	}
	return hit, found
}
