package qcam

import "github.com/go-gl/mathgl/mgl64"

// Mover is a piece of scenery in motion, such as a gate or a door, in the caller's Space and the world's time.
type Mover struct {
	Owner    uint64     // of its collider
	Position mgl64.Vec3 // the point that it turns about
	Radius   float64    // from there to its farthest corner
	Velocity mgl64.Vec3 // of that point, a second
	Spin     mgl64.Vec3 // the axis that it turns about, as [mgl64.QuatRotate] takes it, times degrees a second
}

// moverMoments are the seconds ahead at which movers are tried.
var moverMoments = [...]float64{0.03, 0.07, 0.12, 0.18, 0.26, 0.36, 0.48, 0.62, 0.8, 1}

// foreseeMovers returns the length of arm that movers will leave free, and the speed at which an arm of
// some length must pull in to be in time. velocity is the arm's own.
func (c *Camera) foreseeMovers(arm Sweep, velocity mgl64.Vec3, length float64) (free, haste float64) {
	const nearest, early = 0.6, 0.8 // metres: anything nearer meets the target itself; a share of the time left
	const straight = 1.5            // metres for which the target is trusted to keep its way
	free = arm.Length
	for i := range c.Context.Input.Movers {
		mover, before := &c.Context.Input.Movers[i], 0.0
		closing := c.frame.velocityIn(mover.Velocity).Sub(velocity).Len()
		apart := distance(c.frame.pointIn(mover.Position), arm.At(arm.Length/2)) - arm.Length/2 - arm.Radius - c.frame.lengthIn(mover.Radius)
		if closing < restDistance && mover.Spin == (mgl64.Vec3{}) { // it carries the target
			continue
		}
		for _, moment := range moverMoments {
			soon := arm
			soon.Origin = arm.Origin.Add(velocity.Mul(moment))
			if closing*moment >= apart && velocity.Len()*moment <= straight*c.Context.size {
				reach := c.reachPast(mover, soon, moment)
				if reach > nearest*c.Context.size && reach < arm.Length {
					free = min(free, reach)
					if c.Context.dodge.length > 0 || reach < c.reachPast(mover, soon, 0)-sameDepth { // or it is only a wall, as any other
						haste = max(haste, (length-reach-restDistance)/max(early*before, moverMoments[0]))
					}
				}
			}
			before = moment
		}
	}
	return free, haste
}

// reachPast returns how far the arm will reach before it meets one mover, some seconds from now.
// The world holds the mover where it is now, so the arm is moved the other way.
func (c *Camera) reachPast(mover *Mover, arm Sweep, seconds float64) float64 {
	const widestSwing = 90 // degrees
	axis, spin := split(mover.Spin)
	back := mgl64.QuatRotate(-mgl64.DegToRad(min(spin*seconds, widestSwing)), axis)
	origin := c.frame.pointOut(arm.Origin).Sub(mover.Position).Sub(mover.Velocity.Mul(seconds))
	arm.Origin = c.frame.pointIn(mover.Position.Add(back.Rotate(origin)))
	arm.Direction = c.frame.directionIn(back.Rotate(c.frame.directionOut(arm.Direction)))
	if !finiteVec(arm.Origin) || !finiteVec(arm.Direction) {
		return arm.Length
	}
	for _, hit := range c.listing.swept(c.pastSlimThings(), arm) {
		if hit.Owner == mover.Owner {
			return max(orZero(hit.Distance), 0)
		}
	}
	return arm.Length
}
