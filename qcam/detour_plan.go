package qcam

import (
	"github.com/go-gl/mathgl/mgl64"
)

// planMoments are the times that are tried, as shares of the horizon.
var planMoments = [...]float64{0.12, 0.3, 0.6, 1}

// plan is one tick's forecast of where a detouring arm will be, and what it will meet.
type plan struct {
	config    *DetourConfig
	scenery   Scenery
	anchor    mgl64.Vec3
	angles    Angles     // from the chosen eye to the anchor
	full      float64    // metres between them
	room      float64    // the length that is enough
	radius    float64    // of the probe
	low, high mgl64.Vec2 // the limits of the swing's goal
	instant   bool       // the arm is at its goal at once
	moments   [len(planMoments)]moment
	hit       Hit // what limits the arm, if blocked
	blocked   bool
}

// moment is where the anchor and the chosen direction will be.
type moment struct {
	time   float64
	anchor mgl64.Vec3
	angles Angles
}

func (c *Camera) newPlan() plan {
	x, config, m := &c.Context, &c.Detour.Config, c.Detour.State.motion
	p := plan{config: config, scenery: c.pastSlimThings(), anchor: x.Anchor()}
	arm := Shot{Pose: x.chosen.Pose, Pivot: p.anchor, HasPivot: true}
	p.angles, p.full = arm.armAngles(), arm.ArmLength()
	p.low, p.high = c.swingRange()
	p.room = min(config.Room*x.size, p.full)

	// The anchor stops at walls, as the target will. The probe narrows to the room round it, or it could not leave.
	const bodyRadius = 0.36 // metres
	probe := min(x.size, 1) * max(config.ProbeRadius, c.withLens(x.chosen).LensRadius()+c.guardConfig().Margin)
	body := max(x.Scenery.room(p.anchor, max(probe+2*sweepSkin, bodyRadius*min(x.size, 1)))-sweepSkin, 0)
	p.radius = clamp(body-sweepSkin, 0, probe)
	travel := SweepBetween(p.anchor, p.anchor.Add(m.velocity.Mul(config.Horizon)), body)
	pace := travel.Length / config.Horizon
	if travel.Length > restDistance {
		travel.Length = x.Scenery.reach(travel)
	}
	orbit := &c.Orbit
	for i, share := range planMoments {
		time := share * config.Horizon
		pitch := clamp(m.turn.Pitch*time, min(orbit.Config.MinPitch-orbit.State.Pitch, 0), max(orbit.Config.MaxPitch-orbit.State.Pitch, 0))
		p.moments[i] = moment{time, travel.At(min(pace*time, travel.Length)), Angles{p.angles.Yaw + m.turn.Yaw*time, p.angles.Pitch + pitch}}
	}
	return p
}

// swung returns the direction from the anchor to the eye, of an arm that has swung from the chosen angles.
func swung(chosen Angles, by mgl64.Vec2) mgl64.Vec3 {
	const steepest = 80 // degrees: from straight above, the view would spin
	return Angles{chosen.Yaw + by[0], max(chosen.Pitch-by[1], min(chosen.Pitch, -steepest))}.Forward().Mul(-1)
}

func (p *plan) limited(goal mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{clamp(goal[0], p.low[0], p.high[0]), clamp(goal[1], p.low[1], p.high[1])}
}

// armAt returns the probe's sweep at a moment, for an arm that heads for a goal.
func (p *plan) armAt(m *moment, from swing, goal mgl64.Vec2, length float64) Sweep {
	if !p.instant {
		goal = from.after(goal, p.config.Lag, m.time).angle
	}
	return Sweep{m.anchor, swung(m.angles, goal), length, p.radius}
}

// sight returns how long the arm can be now, with its line of sight clear. The guard makes room for the lens.
func (p *plan) sight(by mgl64.Vec2, length float64) float64 {
	const lineRadius, keptOff = 0.04, 0.02 // metres
	if free := p.scenery.reach(Sweep{p.anchor, swung(p.angles, by), length, min(lineRadius, p.radius)}); free < length {
		return max(free-keptOff, free/2)
	}
	return length
}

// allowedLength returns the longest arm from which every foreseen wall can still be reached in time.
func (p *plan) allowedLength(d *Detour) float64 {
	const (
		nearestAhead = 0.6 // a share of room: for what is only foreseen, it comes no nearer, and hopes to go round
		wellOff      = 5   // degrees
	)
	allowed := p.full
	now := Sweep{p.anchor, swung(p.angles, d.swing.angle), allowed, p.radius}
	p.hit, p.blocked = p.scenery.Sweep(now)
	if p.blocked {
		allowed = clamp(orZero(p.hit.Distance), 0, allowed)
	}
	previous := 0.0
	for i := range p.moments {
		// A wall found now began, on average, halfway from the last moment.
		m := &p.moments[i]
		time := (previous + m.time) / 2
		previous = m.time
		arm := p.armAt(m, d.swing, d.goal, p.config.shrunk(allowed, time))
		if free := p.scenery.reach(arm); free < arm.Length {
			allowed = min(allowed, max(p.config.shrunk(free, -time), nearestAhead*p.room))
		}
	}
	// It comes in for what stands between it and the chosen direction, so that it can return.
	for _, share := range [...]float64{0, 0.5} {
		if d.swing.angle.Len() > wellOff && allowed > p.room {
			now.Direction, now.Length = swung(p.angles, d.swing.angle.Mul(share)), allowed
			allowed = max(p.scenery.reach(now), p.room)
		}
	}
	return allowed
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
