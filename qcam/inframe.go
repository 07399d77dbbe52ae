package qcam

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// InFrameConfig tunes the part that turns the view from the chosen direction,
// by only as much as keeps the target on screen.
type InFrameConfig struct {
	Width     float64 `range:"0.1,1"`             // the share of the screen in which the chest stays
	Height    float64 `range:"0.1,1"`             // likewise
	MaxTurn   float64 `range:"0,90" unit:"°"`     // of yaw and of pitch, from the chosen direction
	TurnSpeed float64 `range:"10,220" unit:"°/s"` // of each, at most; 0 is 220
	Hold      float64 `range:"0,2" unit:"s"`      // before turning back
}

// DefaultInFrameConfig returns the settings of the agile profile.
func DefaultInFrameConfig() InFrameConfig {
	return InFrameConfig{Width: 0.95, Height: 0.95, MaxTurn: 55, TurnSpeed: 58, Hold: 0.45}
}

func (InFrameConfig) defaults() InFrameConfig { return DefaultInFrameConfig() }

// Validate lists the fields that cannot be used.
func (c InFrameConfig) Validate() Issues {
	check := configChecker()
	check.fraction("width", c.Width)
	check.fraction("height", c.Height)
	check.within("max_turn", c.MaxTurn, 0, 90)
	check.notNegative("turn_speed", c.TurnSpeed)
	check.notNegative("hold", c.Hold)
	return check.issues
}

func (c InFrameConfig) fastest() float64 { return cmp.Or(c.TurnSpeed, 220) }

// InFrame is how far the view has been turned. Each pair is yaw and pitch.
type InFrame struct {
	started bool       `save:"started"`
	turn    mgl64.Vec2 `save:"turn"`    // degrees
	speed   mgl64.Vec2 `save:"speed"`   // degrees a second
	holding mgl64.Vec2 `save:"holding"` // seconds left
	hand    hand       `save:"hand"`
}

// keepInFrame turns the view toward the chest. It runs after the guard, which has left room for a tick's turn.
func keepInFrame(c *Camera) {
	if !Active(c, "in_frame", &c.InFrame) {
		return
	}
	x, config, state := &c.Context, c.InFrame.Config, &c.InFrame.State
	w := c.windowOf(x.View.FOV, x.View.Angles().Pitch, x.View.Position[1]-x.Anchor()[1])
	wanted, before := c.wantedTurn(&w), state.turn
	if !state.started || x.Cut || c.Manager.agility == 0 {
		*state = InFrame{started: true, turn: w.limited(wanted), hand: hand{angles: c.Orbit.State.Angles}}
	}
	const tight = 2.8 // metres of arm
	if cramped := x.Report.Adjusted < min(tight*x.size, x.Report.Desired/2); !cramped && !c.Detour.State.stays {
		state.holding = mgl64.Vec2{max(state.holding[0]-x.DT, 0), max(state.holding[1]-x.DT, 0)}
	}
	state.follow(config, w.limited(state.held(config, wanted, c.keepable(w.pitch))), state.hand.observe(&c.Orbit, x.DT), x.DT)
	x.View.Rotation = c.turnedInFrame(x.View.Pose)
	x.framed = true
	if state.turn != before && works(&c.Guard) && c.Manager.freedom == 0 {
		x.View = c.fitLens(x.View).View
	}
}

// turnedInFrame returns a pose's rotation with the present turn.
func (c *Camera) turnedInFrame(pose Pose) mgl64.Quat {
	const steepest = 88 // degrees: straight down has no yaw
	turn := c.InFrame.State.turn.Mul(c.Manager.agility)
	if turn == (mgl64.Vec2{}) || c.Context.framed {
		return pose.Rotation
	}
	chosen := pose.Angles()
	return Angles{chosen.Yaw + turn[0], clamp(chosen.Pitch+turn[1], min(chosen.Pitch, -steepest), max(chosen.Pitch, steepest))}.Rotation().Mul(pose.roll())
}

// wantedTurn returns the turn that brings the chest into the window, or the larger one that the detour is about to need.
func (c *Camera) wantedTurn(w *window) (wanted mgl64.Vec2) {
	x := &c.Context
	toChest := x.Anchor().Sub(x.View.Position)
	if toChest.Len() <= restDistance || c.Manager.agility == 0 {
		return wanted
	}
	chest := AnglesToward(toChest)
	wanted = w.turnToward(Angles{wrapDegrees(chest.Yaw - x.View.Angles().Yaw), chest.Pitch})
	for i, soon := range c.Detour.State.turnSoon {
		if soon*wanted[i] >= 0 && math.Abs(soon) > math.Abs(wanted[i]) {
			wanted[i] = soon
		}
	}
	return wanted
}

// keepable returns as much of the turn as would still show the chest and the way ahead, once the eye is back on the chosen direction.
func (c *Camera) keepable(pitch float64) mgl64.Vec2 {
	const share = 0.95 // of the window
	home := c.windowOf(c.Context.View.FOV, pitch, 0)
	turn := home.limited(c.InFrame.State.turn)
	for i, slope := range home.slopes {
		turn[i] -= beyond(turn[i], share*degreesOf(slope))
	}
	return turn
}

// held returns the turn to head for. It stays at kept for a while after it was last needed, since the need often comes back.
func (s *InFrame) held(config InFrameConfig, wanted, kept mgl64.Vec2) mgl64.Vec2 {
	const nearly = 2 // degrees
	for i, turn := range s.turn {
		if wanted[i] != 0 && (wanted[i]*turn < 0 || math.Abs(wanted[i]) >= math.Abs(turn)-nearly) {
			s.holding[i] = config.Hold
		}
		if s.holding[i] > 0 && pastWay(wanted[i], kept[i]) == 0 {
			wanted[i] = kept[i]
		}
	}
	return wanted
}

// follow moves the turn toward a goal, with a speed that does not jump, as far as look input lets it.
func (s *InFrame) follow(config InFrameConfig, goal, looked mgl64.Vec2, dt float64) {
	const outLag, backLag, ramp = 0.06, 0.13, 0.03 // seconds: to close the gap, going out and coming back; to reach a speed
	const arriving = 4                             // °/s, so that it ends
	if dt == 0 {
		return
	}
	gap := goal.Sub(s.turn)
	var wanted, change mgl64.Vec2
	for i := range gap {
		if pastWay(goal[i], s.turn[i]) > 0 {
			wanted[i] = gap[i]/outLag + math.Copysign(arriving, gap[i])
		} else if gap[i] != 0 {
			wanted[i] = gap[i]/backLag + math.Copysign(arriving, gap[i])
		}
	}
	for i, speed := range capped(wanted, config.fastest()) {
		change[i] = clamp(settle(s.speed[i], speed, ramp, dt)*dt, min(gap[i], 0), max(gap[i], 0))
	}
	change = capped(s.hand.yield(change, looked), config.fastest()*dt)
	s.turn, s.speed = s.turn.Add(change), change.Mul(1/dt)
}
