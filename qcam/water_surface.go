package qcam

import "github.com/go-gl/mathgl/mgl64"

// waters returns the scenery that is water.
func (x *Context) waters() Scenery {
	if x.Input.Level.WaterLayers == 0 {
		return Scenery{}
	}
	return Scenery{x.Scenery.World, Filter{Include: x.Input.Level.WaterLayers, Sensors: true}}
}

// surfaceOver reports whether a point is under water, and the height of the surface. Water may be
// a solid, a closed mesh or only a sheet.
func (x *Context) surfaceOver(point mgl64.Vec3) (height float64, under bool) {
	const deepest = 500 // metres
	waters, down := x.waters(), worldUp.Mul(-1)
	above, found := waters.Sweep(Sweep{point, worldUp, deepest, sweepSkin})
	if !found {
		return 0, false
	}
	height = point[1] + deepest - waters.reach(Sweep{point.Add(worldUp.Mul(deepest)), down, deepest, sweepSkin})
	if above.StartedInside {
		return height, true
	}
	if below, ok := waters.Sweep(Sweep{point, down, deepest, sweepSkin}); ok && below.Owner == above.Owner {
		return point[1] + above.Distance, true
	}
	// Under a second face, or a ceiling, it is a pool on the floor above.
	return height, height-point[1]-above.Distance < sightRadius && x.Scenery.clearBetween(point, above.Point)
}

// waterClearance, in metres, keeps the near plane from cutting the surface.
func (c *Camera) waterClearance() float64 {
	return c.withLens(c.Context.Shot).guardedRadius() + c.Guard.Config.Margin
}

// riseOverWater returns how far a point must rise to clear any surface that is below the top of the target's head.
func (c *Camera) riseOverWater(point mgl64.Vec3, clearance float64) float64 {
	x := &c.Context
	top := x.Feet[1] + c.Target.Height*x.size + 2*sightRadius
	down := Sweep{mgl64.Vec3{point[0], top, point[2]}, worldUp.Mul(-1), top - point[1] + clearance, sightRadius}
	if down.Length <= 0 {
		return 0
	}
	if hit, ok := x.waters().Sweep(down); ok && !hit.StartedInside {
		return down.Length - hit.Distance
	}
	return 0
}
