package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// planMoments are the times that are tried, as shares of the horizon.
var planMoments = [...]float64{0.12, 0.3, 0.6, 1}

// plan is one tick's forecast of where a detouring arm will be, and what it will meet.
type plan struct {
	camera  *Camera
	config  *DetourConfig
	scenery Scenery
	anchor  mgl64.Vec3
	view    Angles     // that the player chose
	angles  Angles     // from the chosen eye to the anchor
	full    float64    // metres between them
	room    float64    // the length that is enough
	lag     float64    // of the swing, in seconds
	radius  float64    // of the probe
	forward mgl64.Vec3 // from the arm to the probe, which goes where the lens does
	way     mgl64.Vec3 // see [Camera.steadyWay]
	instant bool       // the arm is at its goal at once
	moments [len(planMoments)]moment
	hit     Hit // what limits the arm, if blocked
	blocked bool
}

func (c *Camera) newPlan() plan {
	const longLag = 0.25 // the power of the arm's length with which its lag grows, so that a far eye does not whirl
	x, config, d := &c.Context, &c.Detour.Config, &c.Detour.State
	p := plan{camera: c, config: config, scenery: c.pastSlimThings(), anchor: x.Anchor(), view: x.chosen.Angles(), way: c.steadyWay(d.motion)}
	arm := Shot{Pose: x.chosen.Pose, Pivot: p.anchor, HasPivot: true}
	p.angles, p.full = arm.armAngles(), arm.ArmLength()
	p.angles.Pitch = p.steadyPitch(&d.zoom)
	p.room = min(config.Room*x.size, p.full)
	p.lag = config.Lag * math.Pow(max(d.zoom.length/(config.Room*x.size), 1), longLag)
	p.foresee(d.motion, p.fitProbe())
	return p
}

// fitProbe narrows the probe to the room round the anchor, or it could not leave. It returns the radius with which the anchor stops at walls.
func (p *plan) fitProbe() (body float64) {
	const bodyRadius = 0.36 // metres
	c, x := p.camera, &p.camera.Context
	small, widest := min(x.size, 1), x.chosen
	widest.FOV += p.widening(0)
	lens := c.lensBall(c.withLens(widest))
	probe := small * max(p.config.ProbeRadius, lens.radius+c.guardConfig().Margin)
	body = max(x.Scenery.room(p.anchor, max(probe+2*sweepSkin, bodyRadius*small))-sweepSkin, 0)
	p.radius = clamp(body-sweepSkin, 0, probe)
	p.forward = lens.offset.Mul(clamp((body-sweepSkin-p.radius)/max(lens.offset.Len(), tiny), 0, small))
	return body
}

// foresee places the moments. While the view is not turning, the last ones are later, since less can change.
func (p *plan) foresee(m motion, body float64) {
	const turning = 70 // °/s
	if p.camera.Locked != 0 {
		m.turn.Pitch = 0 // a lock tilts the view, and not the arm
	}
	orbit, stretch := &p.camera.Orbit, 1-smoothstep(math.Abs(m.turn.Yaw)/turning)
	ahead := courseOf(p.anchor, p.angles, m, p.config.Horizon*(1+stretch), body)
	if ahead.travel.Length > restDistance {
		ahead.travel.Length = p.camera.Context.Scenery.reach(ahead.travel)
	}
	ahead.lowest = p.angles.Pitch + min(orbit.Config.MinPitch-orbit.State.Pitch, 0)
	ahead.highest = p.angles.Pitch + max(orbit.Config.MaxPitch-orbit.State.Pitch, 0)
	for i, share := range planMoments {
		p.moments[i] = ahead.at(share * p.config.Horizon * (1 + stretch*share*share))
	}
}

// steadyPitch tilts a shortened arm so that its eye follows a jump no more than the
// full arm's would. A short one must follow, or the target would leave the screen.
func (p *plan) steadyPitch(z *zoom) float64 {
	const follows, ignores = 1.8, 3.2 // metres of arm
	if z.length <= tiny || z.length >= min(z.full, p.full) {
		return p.angles.Pitch
	}
	behind := p.camera.Damping.State.shown[1] * (1 - z.length/p.full) * smoothstep((z.length/p.camera.Context.size-follows)/(ignores-follows))
	return mgl64.RadToDeg(math.Asin(clamp(math.Sin(mgl64.DegToRad(p.angles.Pitch))-behind/z.length, -1, 1)))
}

// swungAngles returns the direction from the eye to the anchor, of an arm that has swung from the chosen angles.
func swungAngles(chosen Angles, by mgl64.Vec2) Angles {
	const steepest = 80 // degrees: from straight above, the view would spin
	return Angles{chosen.Yaw + by[0], max(chosen.Pitch-by[1], min(chosen.Pitch, -steepest))}
}

// swung returns the other direction, from the anchor to the eye.
func swung(chosen Angles, by mgl64.Vec2) mgl64.Vec3 { return swungAngles(chosen, by).Forward().Mul(-1) }

// limited keeps a swing within the settings. It dips only until the arm is about level, since a view from the knees shows little.
func (p *plan) limited(by mgl64.Vec2) mgl64.Vec2 {
	const belowLevel = 8 // degrees
	c := p.config
	return mgl64.Vec2{clamp(by[0], -c.MaxSide, c.MaxSide), clamp(by[1], clamp(p.angles.Pitch-belowLevel, -c.MaxRise/2, 0), c.MaxRise)}
}

// arm returns the probe's sweep now.
func (p *plan) arm(by mgl64.Vec2, length float64) Sweep {
	return Sweep{p.anchor.Add(p.forward), swung(p.angles, by), length, p.radius}
}

// bareArm returns a sweep at full length that depends on nothing that the detour changes.
func (p *plan) bareArm(by mgl64.Vec2) Sweep {
	return Sweep{p.anchor, swung(p.view, by), p.full, p.radius}
}

// armAt returns the probe's sweep at a moment, for an arm that heads for a goal.
func (p *plan) armAt(m *moment, from swing, goal mgl64.Vec2, length float64) Sweep {
	if !p.instant {
		goal = from.after(goal, p.lag, m.time).angle
	}
	return Sweep{m.origin.Add(p.forward), swung(m.angles, goal), length, p.radius}
}

// shot returns the chosen shot with its eye on the swung arm. The pivot comes
// toward the anchor as the arm shortens.
func (p *plan) shot(chosen Shot, by mgl64.Vec2, length float64) Shot {
	if by == (mgl64.Vec2{}) && length == p.full {
		return chosen
	}
	chosen.Position = p.anchor.Add(swung(p.angles, by).Mul(length))
	chosen.Pivot = lerpVec(p.anchor, chosen.Pivot, length/max(p.full, tiny))
	return chosen
}
