package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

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

	still       float64    `save:"still"`       // seconds since the target or the chosen view last moved
	restingRoom float64    `save:"restingRoom"` // metres free along the chosen arm plus along the goal's, while still
	stays       bool       `save:"stays"`       // the swing would have eased, but its cause is about to come back
	widened     float64    `save:"widened"`     // degrees of field of view
	turnSoon    mgl64.Vec2 `save:"turnSoon"`    // of the view, which the goal will need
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
	d.observe(x.Anchor(), x.chosen.Angles(), x.Input.Airborne, x.DT)
	p := c.newPlan()
	if math.Abs(p.full-d.zoom.full) > 0.01*p.full { // the mode itself is changing
		d.still = 0
	}
	if !d.started {
		d.settle(&p)
	} else if d.watchScenery(&p); x.DT > 0 && d.still < restingTime {
		if d.still < searchingTime {
			d.goal = p.improve(d, x.DT)
		}
		d.zoom.ease(p.config, p.allowedLength(d), p.full, p.room, x.size, x.DT)
		d.move(&p, x.DT)
	} else {
		p.hit, p.blocked = p.scenery.Sweep(p.arm(d.swing.angle, p.full))
	}
	d.prepareView(&p, x.DT)
	shot := p.shot(x.chosen, d.swing.angle, d.zoom.length)
	shot.FOV = lerp(x.Shot.FOV, shot.FOV+d.widened, agility)
	x.Shot = loosened(shot, x.Shot, 1-agility)
	x.Report = ArmReport{
		Desired: p.full, Target: d.zoom.goal, Adjusted: d.zoom.length, Radius: p.radius,
		Hit: p.hit, Blocked: p.blocked, Recovering: d.zoom.speed > 0,
	}
}

// observe measures how the target moves and the player turns. Turning and climbing
// are smoothed a little, since a mouse reports in bursts and stairs come in steps.
func (d *Detour) observe(anchor mgl64.Vec3, angles Angles, airborne bool, dt float64) {
	const turnLag, climbLag = 0.015, 0.03 // seconds
	const fallShare = 0.7                 // of a fall's speed that is counted on, since it soon ends
	if d.started && dt > 0 {
		now, m := motionOf(anchor.Sub(d.anchor), d.angles, angles, dt), &d.motion
		if airborne { // a jump does not go on rising
			now.velocity[1] = fallShare * min(now.velocity[1], 0)
		}
		m.velocity = mgl64.Vec3{now.velocity[0], settle(m.velocity[1], now.velocity[1], climbLag, dt), now.velocity[2]}
		m.turn = Angles{settle(m.turn.Yaw, now.turn.Yaw, turnLag, dt), settle(m.turn.Pitch, now.turn.Pitch, turnLag, dt)}
	}
	d.still += dt
	if distance(anchor, d.anchor) > restDistance || d.motion.turn != (Angles{}) {
		d.still = 0
	}
	d.anchor, d.angles = anchor, angles
}

// Seconds for which player and scenery must be still: before the search ends, and before the arm stops too. So it never hunts.
const searchingTime, restingTime = 1, 2.7

// watchScenery ends the stillness if something has moved along the chosen arm, or along the goal's.
func (d *Detour) watchScenery(p *plan) {
	const moved = 0.01 // metres
	if d.still < searchingTime {
		d.restingRoom = 0
		return
	}
	room := p.scenery.reach(p.bareArm(mgl64.Vec2{})) + p.scenery.reach(p.bareArm(d.goal))
	if d.restingRoom == 0 {
		d.restingRoom = room
	} else if math.Abs(room-d.restingRoom) > moved {
		d.still = 0
	}
}

// settle starts at the best place, as if the camera had been at rest for a long time.
func (d *Detour) settle(p *plan) {
	p.instant = true
	d.goal = p.improve(d, 1)
	d.started, d.swing.angle = true, d.goal
	length := p.allowedLength(d)
	d.zoom = zoom{length: length, goal: length, full: p.full}
	d.widened = p.widening(length)
}
