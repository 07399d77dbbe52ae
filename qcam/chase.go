package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ChaseConfig tunes the view from behind a vehicle.
type ChaseConfig struct {
	Lag       float64 `range:"0.05,3" unit:"s"` // by which the view follows the heading
	Delay     float64 `range:"0,5" unit:"s"`    // after look input, before it does so again
	FullSpeed float64 `range:"1,60" unit:"m/s"` // at which the view is widest
	Widen     float64 `range:"0,40" unit:"°"`   // of field of view
	PullBack  float64 `range:"0,6" unit:"m"`
	OnFoot    bool    // chase a target with no Facing too, along the way that it moves
	TurnSpeed float64 `range:"0,360" unit:"°/s"` // at most; 0 is no limit
}

func (ChaseConfig) defaults() ChaseConfig {
	return ChaseConfig{Lag: 0.6, Delay: 1, FullSpeed: 13, Widen: 12, PullBack: 1, TurnSpeed: 55}
}

// Validate lists the fields that cannot be used.
func (c ChaseConfig) Validate() Issues {
	check := configChecker()
	check.positive("lag", c.Lag)
	check.notNegative("delay", c.Delay)
	check.positive("full_speed", c.FullSpeed)
	check.within("widen", c.Widen, 0, 90)
	check.notNegative("pull_back", c.PullBack)
	check.notNegative("turn_speed", c.TurnSpeed)
	return check.issues
}

// Chase is what the view remembers of a vehicle.
type Chase struct {
	started bool       `save:"started"`
	driving bool       `save:"driving"`
	target  uint64     `save:"target"`
	feet    mgl64.Vec3 `save:"feet"`
	heading float64    `save:"heading"` // degrees of yaw
	waiting float64    `save:"waiting"` // seconds
	pace    float64    `save:"pace"`    // its speed as a share of the full one, smoothed
}

const widestFOV = 170 // degrees, to which a part may widen the view

func (s *Chase) widened(c *ChaseConfig, share, length, fov float64) (float64, float64) {
	pace := s.pace * share
	if pace == 0 {
		return length, fov
	}
	return length + pace*c.PullBack, min(fov+pace*c.Widen, max(fov, widestFOV))
}

// limitedTurn returns how far the view turns in some seconds, after a heading that starts a gap away
// and moves on by turn. It dies away as the heading comes round toward the eye: a mount is steered
// by the view, so a held stick keeps the gap open and the turn never ends.
func (c *ChaseConfig) limitedTurn(gap, turn, seconds float64) (turned float64) {
	const stepsASecond, aside, oncoming = 960, 90, 160 // degrees
	steps := max(math.Ceil(min(seconds, 1)*stepsASecond-tiny), 1)
	for range int(steps) {
		gap = wrapDegrees(gap + turn/steps)
		step := softLimit(settle(0, gap, c.Lag, seconds/steps), c.TurnSpeed*seconds/steps)
		step *= smoothstep((oncoming - math.Abs(gap)) / (oncoming - aside))
		gap, turned = gap-step, turned+step
	}
	return turned
}

// chase turns the orbit after a vehicle's heading, unless that comes toward the eye.
func chase(c *Camera) {
	const paceLag, oncoming, slowest = 0.5, 125, 0.5 // seconds; degrees; m/s
	x, config, s := &c.Context, &c.Chase.Config, &c.Chase.State
	feet, facing := c.frame.pointIn(x.Input.Feet), c.frame.directionIn(x.Input.Facing)
	if !Active(c, "chase", &c.Chase) || !finiteVec(feet) || !finiteVec(facing) {
		return
	}
	if x.DT == 0 {
		*s = Chase{true, facing != mgl64.Vec3{}, x.Input.Target, feet, AnglesToward(facing).Yaw, s.waiting, s.pace}
		return
	}
	way := feet.Sub(s.feet)
	if !s.started || !x.Started || s.target != x.Input.Target || c.Target.teleported(s.feet, feet, max(x.size, 1), x.DT) {
		way = mgl64.Vec3{}
	}
	speed := math.Hypot(way[0], way[2]) / x.DT
	if facing == (mgl64.Vec3{}) && config.OnFoot && speed > slowest {
		facing = way
	}
	driving, heading := facing != mgl64.Vec3{}, AnglesToward(facing).Yaw
	turn := wrapDegrees(heading - s.heading)
	if !driving {
		speed = 0
	} else if !s.driving {
		turn = 0
	}
	following := clamp(x.DT-s.waiting, 0, x.DT)
	if c.Orbit.Looked {
		following, s.waiting = 0, config.Delay+x.DT
	}
	// The gap closes on the one at which a steady turn holds it.
	turn *= following / x.DT
	if gap := wrapDegrees(heading - turn - c.Orbit.State.Yaw); driving && following > 0 && c.Locked == 0 && c.autoTurn() > 0 {
		wanted := ChaseConfig{Lag: config.Lag / c.autoTurn(), TurnSpeed: config.TurnSpeed * c.autoTurn()}
		if wanted.TurnSpeed > 0 {
			c.Orbit.State.Yaw = wrapDegrees(c.Orbit.State.Yaw + wanted.limitedTurn(gap, turn, following))
		} else if math.Abs(gap) < oncoming {
			c.Orbit.State.Yaw = wrapDegrees(heading - settle(gap, turn/following*wanted.Lag, wanted.Lag, following))
		}
	}
	*s = Chase{true, driving, x.Input.Target, feet, heading, max(s.waiting-x.DT, 0), settle(s.pace, min(speed/config.FullSpeed, 1), paceLag, x.DT)}
}
