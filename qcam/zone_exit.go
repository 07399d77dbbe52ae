package qcam

import "github.com/go-gl/mathgl/mgl64"

// zoneExit is what the last tick knew, for noticing the target walk out of a fixed camera's zone.
type zoneExit struct {
	feet    mgl64.Vec3 `save:"feet"`
	inside  bool       `save:"inside"`
	leaving bool       `save:"leaving"`
}

// leaveZone hands over from a fixed camera to the orbit. It reports whether the fixed
// camera must stay for this tick, whose orbit was placed before it was turned.
func (c *Camera) leaveZone(inside bool) bool {
	x := &c.Context
	leaving := x.zoneExit.inside && !inside && c.faceTravel(x.Feet.Sub(x.zoneExit.feet))
	x.zoneExit = zoneExit{x.Feet, inside, leaving}
	return leaving
}

// faceTravel turns a hidden orbit the way that the target walked on this tick,
// so that forward does not lead back into the zone. It reports whether it did.
func (c *Camera) faceTravel(moved mgl64.Vec3) bool {
	const slowest, carriedError = 0.05, 0.1 // m/s; a share of the carried step
	x, carried := &c.Context, c.carriedStep()
	own := moved.Sub(carried)
	own[1] = 0
	shown, _ := c.Manager.Winner()
	if x.fresh() || !shown.hidesOrbit() || own.Len() <= slowest*x.DT+carriedError*carried.Len() {
		return false
	}
	c.Orbit.State.Yaw = AnglesToward(own).Yaw
	return true
}
