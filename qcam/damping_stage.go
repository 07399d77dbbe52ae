package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// damp lets the pivot trail the target's own motion, and moves it rigidly with whatever carries the target.
func damp(c *Camera) {
	if !Active(c, "damping", &c.Damping) {
		return
	}
	x, state := &c.Context, &c.Damping.State
	if x.fresh() {
		*state = Damping{}
	}
	carried := c.carriedStep()
	state.goal = state.goal.Add(carried)
	state.ground += carried[1]
	heading := Angles{Yaw: x.Centred.Angles().Yaw}
	config := c.Damping.Config
	config.VerticalDeadZone *= c.armScale()
	config.MaxDistance *= c.armScale()
	config.Lag = config.Lag.Mul(min(c.armScale(), 1)) // a small target may be as quick as any
	if works(&c.TopDown) || works(&c.SideOn) {
		state.land(x.Feet[1], x.Input.Landed, config.Lag[1], x.worldDT())
	}
	trail := state.Update(config, x.Feet, x.Input.Airborne, heading.Yaw, x.worldDT()).Sub(x.Feet)
	state.shown = c.clearOfBody(c.withinFrame(trail, heading), heading.Right())
	x.Centred = x.Centred.moved(state.shown)
	x.Desired, x.Shot = x.Centred, x.Centred
}

// land starts the rise to higher ground at the moment of a landing within the next dt seconds. Update would spread it over them all.
func (d *Damping) land(height, ago, lag, dt float64) {
	const instant = 10 // lags in a tick, after which nothing of the rise is left
	rise := height - d.goal[1]
	if d.started && rise > 0 && ago > 0 && ago <= dt+tiny && dt < instant*lag {
		d.goal[1] = height
		d.trail[1] -= rise * math.Exp((dt-ago)/lag)
	}
}

// withinFrame shortens a trail that would take the target off the screen, or up to the eye, on a short arm.
func (c *Camera) withinFrame(trail mgl64.Vec3, heading Angles) mgl64.Vec3 {
	const screenShare, armShare = 0.7, 1.0 / 3
	length := c.extras.arm(c.Arm.Length) * c.armScale()
	across := screenShare * c.halfHeightAtPivot(length, c.fitted(c.extras.lens(c.Orbit.Config.FOV)))
	limits := [3]float64{across * min(c.Context.View.Aspect, 1), max(across, stepTrail*c.Context.size), armShare * length}
	for k, axis := range [3]mgl64.Vec3{heading.Right(), worldUp, heading.Forward()} {
		behind := trail.Dot(axis)
		trail = trail.Add(axis.Mul(clamp(behind, -limits[k], limits[k]) - behind))
	}
	return trail
}

// stepTrail, in metres, is the vertical trail that even the closest view keeps, so that stairs do not bob it.
const stepTrail = 0.25

// clearOfBody shortens a sideways trail that would undo the shoulder's offset, and put the target in the middle of the view.
func (c *Camera) clearOfBody(trail, right mgl64.Vec3) mgl64.Vec3 {
	const bodyRadius, share = 0.4, 0.75 // metres; of the gap between the body and the line of view
	gap := c.Shoulder.Config.Offset*c.armScale() - bodyRadius*c.Context.size
	if !works(&c.Shoulder) || gap <= 0 {
		return trail
	}
	side := c.Shoulder.State.side()
	inward := max(-trail.Dot(right)*math.Copysign(1, side), 0)
	return trail.Add(right.Mul(side * (inward - softLimit(inward, share*gap))))
}

// softLimit returns x up to half of a positive limit, either way, and then nears the limit with no jump in speed.
func softLimit(x, limit float64) float64 {
	half := limit / 2
	if math.Abs(x) <= half {
		return x
	}
	return math.Copysign(half+half*math.Tanh(math.Abs(x)/half-1), x)
}
