package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// DetourConfig tunes the part that lets the eye rise and slide round the target,
// rather than only come closer.
type DetourConfig struct {
	Room        float64 `range:"0.5,6" unit:"m"`    // the arm's length below which it looks for a way round
	MaxSide     float64 `range:"0,90" unit:"°"`     // of the slide, each way
	MaxRise     float64 `range:"0,80" unit:"°"`     // it may also dip by half of this, under a ceiling
	Lag         float64 `range:"0.04,0.5" unit:"s"` // of the swing
	ProbeRadius float64 `range:"0.05,1" unit:"m"`
	Horizon     float64 `range:"0.1,1" unit:"s"`    // how far the present motion is carried ahead
	ZoomRate    float64 `range:"0.5,10" unit:"1/s"` // the share of its length by which the arm plans to change
	ZoomSpeed   float64 `range:"1,30" unit:"m/s"`   // and the most that this may be
	Hold        float64 `range:"0,2" unit:"s"`      // before easing out
}

// DefaultDetourConfig returns the settings of the agile profile.
func DefaultDetourConfig() DetourConfig {
	return DetourConfig{Room: 2.1, MaxSide: 76, MaxRise: 72, Lag: 0.12, ProbeRadius: 0.2, Horizon: 0.4, ZoomRate: 3.2, ZoomSpeed: 9, Hold: 0.25}
}

func (DetourConfig) defaults() DetourConfig { return DefaultDetourConfig() }

// Validate lists the fields that cannot be used.
func (c DetourConfig) Validate() Issues {
	check := configChecker()
	check.within("room", c.Room, 0.01, 1000)
	check.within("max_side", c.MaxSide, 0, 90)
	check.within("max_rise", c.MaxRise, 0, 80)
	check.within("lag", c.Lag, 0.01, 10)
	check.within("probe_radius", c.ProbeRadius, 0.01, 100)
	check.within("horizon", c.Horizon, 0.01, 10)
	check.within("zoom_rate", c.ZoomRate, 0.01, 100)
	check.within("zoom_speed", c.ZoomSpeed, 0.01, 1000)
	check.notNegative("hold", c.Hold)
	return check.issues
}

// limited keeps a swing within the settings.
func (c *DetourConfig) limited(by mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{clamp(by[0], -c.MaxSide, c.MaxSide), clamp(by[1], -c.MaxRise/2, c.MaxRise)}
}

// Detour is the state of an arm that may leave the direction that the player chose.
type Detour struct {
	started bool       `save:"started"`
	swing   swing      `save:"swing"`
	goal    mgl64.Vec2 `save:"goal"`  // where the swing is heading
	tried   float64    `save:"tried"` // how many other goals have been tried, which picks the next
	zoom    zoom       `save:"zoom"`
	motion  motion     `save:"motion"`
	anchor  mgl64.Vec3 `save:"anchor"`
	angles  Angles     `save:"angles"` // of the chosen view, on the last tick
}

// swing is how far the arm has turned from the chosen direction: degrees of yaw, and degrees upward.
type swing struct {
	angle mgl64.Vec2 `save:"angle"`
	speed mgl64.Vec2 `save:"speed"`
}

// after returns the swing some seconds later, on a critically damped spring toward
// a goal. It goes out quickly, since a wall is coming, and returns more slowly.
func (s swing) after(goal mgl64.Vec2, lag, seconds float64) swing {
	const returning = 1.3 // times the lag
	if goal.LenSqr() < goal.Dot(s.angle)+tiny {
		lag *= returning
	}
	gap, decay := s.angle.Sub(goal), math.Exp(-seconds/lag)
	drive := s.speed.Add(gap.Mul(1 / lag)).Mul(seconds)
	return swing{goal.Add(gap.Add(drive).Mul(decay)), s.speed.Sub(drive.Mul(1 / lag)).Mul(decay)}
}

// detour swings and shortens the arm of a mode that allows it. The arm is taken
// from the target's chest, so that the chest is what stays in sight.
func detour(c *Camera) {
	x, d, agility := &c.Context, &c.Detour.State, c.Manager.agility
	if !Active(c, "detour", &c.Detour) {
		return
	}
	if x.Cut || agility == 0 {
		*d = Detour{}
	} else if x.NewTarget { // the arm keeps its way round what is near, as when a rider gets down
		d.anchor, d.motion = x.Anchor(), motion{}
	}
	if agility == 0 || !x.chosen.HasPivot {
		return
	}
	d.observe(x.Anchor(), x.chosen.Angles(), x.DT)
	p := c.newPlan()
	if !d.started {
		d.settle(&p)
	} else if x.DT > 0 {
		d.goal = p.improve(d, x.DT)
		d.zoom.ease(p.config, p.allowedLength(d), p.full, p.room, x.DT)
		d.move(&p, x.DT)
	}
	shot := p.shot(x.chosen, d.swing.angle, d.zoom.length)
	x.Shot = loosened(shot, x.Shot, 1-agility)
	x.Report = ArmReport{
		Desired: p.full, Target: d.zoom.goal, Adjusted: d.zoom.length, Radius: p.radius,
		Hit: p.hit, Blocked: p.blocked, Recovering: d.zoom.speed > 0,
	}
}

// observe measures how the target moves and the player turns. Turning and climbing
// are smoothed a little, since a mouse reports in bursts and stairs come in steps.
func (d *Detour) observe(anchor mgl64.Vec3, angles Angles, dt float64) {
	const fastestTurn, fastestMove = 360, 50 // °/s and m/s: a flick of the mouse does not go on
	const turnLag, climbLag = 0.015, 0.03    // seconds
	if d.started && dt > 0 {
		rate := func(change, most float64) float64 { return clamp(change/dt, -most, most) }
		moved, m := anchor.Sub(d.anchor), &d.motion
		m.velocity[0], m.velocity[2] = rate(moved[0], fastestMove), rate(moved[2], fastestMove)
		m.velocity[1] = settle(m.velocity[1], rate(moved[1], fastestMove), climbLag, dt)
		m.turn.Yaw = settle(m.turn.Yaw, rate(wrapDegrees(angles.Yaw-d.angles.Yaw), fastestTurn), turnLag, dt)
		m.turn.Pitch = settle(m.turn.Pitch, rate(angles.Pitch-d.angles.Pitch, fastestTurn), turnLag, dt)
	}
	d.anchor, d.angles = anchor, angles
}

// settle starts at the best place, as if the camera had been at rest for a long time.
func (d *Detour) settle(p *plan) {
	p.instant = true
	d.goal = p.improve(d, 1)
	d.started, d.swing.angle = true, d.goal
	length := p.allowedLength(d)
	d.zoom = zoom{length: length, goal: length, full: p.full}
}

// move swings the arm on, and then makes it fit. The probe is wider than is
// needed, so the arm is cut short only when the line of sight itself is blocked.
func (d *Detour) move(p *plan, dt float64) {
	const rest = 1e-3 // degrees
	d.swing = d.swing.after(d.goal, p.config.Lag, dt)
	if d.swing.angle.Sub(d.goal).Len() < rest && d.swing.speed.Len() < 10*rest {
		d.swing = swing{angle: d.goal}
	}
	if free := p.sight(d.swing.angle, d.zoom.length); free < d.zoom.length {
		d.zoom.length = d.giveWay(p, free, dt)
	}
}

// giveWay turns the arm at once, if a small turn saves it from being cut short.
// It returns the length that is then free.
func (d *Detour) giveWay(p *plan, free, dt float64) float64 {
	const fastestTurn, fastestEye = 200, 15 // °/s and m/s
	const gain, kept = 1.03, 0.25           // a turn must free this much more; the share of its speed that the swing keeps
	most, enough := min(fastestTurn, mgl64.RadToDeg(fastestEye/d.zoom.length))*dt, d.zoom.length*math.Exp(-dt)
	from := d.swing.angle
	for _, share := range [...]float64{0.3, 0.6, 1} {
		for _, way := range [...]mgl64.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			if free >= enough {
				break
			}
			turned := p.config.limited(from.Add(way.Mul(most * share)))
			if reach := p.sight(turned, d.zoom.length); reach > free*gain || reach >= enough {
				free, d.swing.angle = reach, turned
			}
		}
	}
	d.swing.speed = d.swing.speed.Add(d.swing.angle.Sub(from).Mul(kept / dt))
	return free
}
