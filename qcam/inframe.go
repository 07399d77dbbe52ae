package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// InFrameConfig tunes the part that turns the view from the chosen direction,
// by only as much as keeps the target on screen.
type InFrameConfig struct {
	Width   float64 `range:"0.1,1"`         // the share of the screen in which the chest stays
	Height  float64 `range:"0.1,1"`         // likewise
	MaxTurn float64 `range:"0,90" unit:"°"` // from the chosen direction
}

// DefaultInFrameConfig returns the settings of the agile profile.
func DefaultInFrameConfig() InFrameConfig {
	return InFrameConfig{Width: 0.65, Height: 0.7, MaxTurn: 58}
}

func (InFrameConfig) defaults() InFrameConfig { return DefaultInFrameConfig() }

// Validate lists the fields that cannot be used.
func (c InFrameConfig) Validate() Issues {
	check := configChecker()
	check.fraction("width", c.Width)
	check.fraction("height", c.Height)
	check.within("max_turn", c.MaxTurn, 0, 90)
	return check.issues
}

// InFrame is how far the view has been turned.
type InFrame struct {
	started  bool       `save:"started"`
	turn     mgl64.Vec2 `save:"turn"`     // degrees of yaw and pitch
	withheld mgl64.Vec2 `save:"withheld"` // how far it is from the wanted turn, for look input or for speed
	hand     hand       `save:"hand"`
}

// keepInFrame turns the view toward the chest. It runs after the guard, whose
// sphere holds the lens whichever way it points.
func keepInFrame(c *Camera) {
	if !Active(c, "in_frame", &c.InFrame) {
		return
	}
	x, config, state := &c.Context, c.InFrame.Config, &c.InFrame.State
	chosen, toChest := x.View.Angles(), x.Anchor().Sub(x.View.Position)
	var wanted mgl64.Vec2
	if toChest.Len() > restDistance && c.Manager.agility > 0 {
		wanted = config.limited(config.turnToward(chosen, toChest, x.View))
	}
	if !state.started || x.Cut || c.Manager.agility == 0 {
		*state = InFrame{started: true, turn: wanted, hand: hand{angles: c.Orbit.State.Angles}}
	}
	state.follow(config, wanted, state.hand.observe(&c.Orbit, x.DT), x.DT)
	const steepest = 88 // degrees: straight down has no yaw
	if turn := state.turn.Mul(c.Manager.agility); turn != (mgl64.Vec2{}) {
		x.View.Rotation = Angles{chosen.Yaw + turn[0], clamp(chosen.Pitch+turn[1], min(chosen.Pitch, -steepest), max(chosen.Pitch, steepest))}.Rotation().Mul(x.View.roll())
	}
}

// follow moves the turn toward the wanted one, as far as look input lets it. What
// is withheld is made up gradually, or the view would jump when the hand stops.
func (s *InFrame) follow(config InFrameConfig, wanted, looked mgl64.Vec2, dt float64) {
	const lag, fastest = 0.08, 220 // seconds; °/s
	for i, left := range s.withheld {
		s.withheld[i] = settle(left, 0, lag, dt)
	}
	change := config.limited(wanted.Add(s.withheld)).Sub(s.turn)
	most := fastest*dt + looked.Len() // passing over the target's head would whirl the view
	change = s.hand.yield(change.Mul(min(most/max(change.Len(), tiny), 1)), looked)
	if s.turn.Add(change).Len() > config.MaxTurn+tiny && change.Len() > tiny {
		// Stopping short keeps the limit, and undoes no more of the look.
		along := s.turn.Dot(change) / change.LenSqr()
		change = change.Mul(clamp(math.Sqrt(max(along*along+(config.MaxTurn*config.MaxTurn-s.turn.LenSqr())/change.LenSqr(), 0))-along, 0, 1))
	}
	s.turn = config.limited(s.turn.Add(change))
	s.withheld = s.turn.Sub(wanted)
}

func (c InFrameConfig) limited(turn mgl64.Vec2) mgl64.Vec2 {
	return turn.Mul(min(c.MaxTurn/max(turn.Len(), tiny), 1))
}

// turnToward returns the yaw and pitch that bring a direction inside the share of the screen.
func (c InFrameConfig) turnToward(chosen Angles, direction mgl64.Vec3, view View) mgl64.Vec2 {
	const widest = 45 // degrees from the middle: a very wide window stretches what is farther out
	slope := halfTangent(view.FOV)
	aside := wrapDegrees(AnglesToward(direction).Yaw - chosen.Yaw)
	yaw := excess(aside, min(mgl64.RadToDeg(math.Atan(slope*view.Aspect*c.Width)), widest))
	ahead := direction.Dot(Angles{Yaw: chosen.Yaw + yaw}.Forward())
	above := mgl64.RadToDeg(math.Atan2(direction[1], ahead)) - chosen.Pitch
	return mgl64.Vec2{yaw, excess(above, mgl64.RadToDeg(math.Atan(slope*c.Height)))}
}

// excess returns how much of an angle to take away so that the rest stays within a limit. It sets in softly.
func excess(angle, limit float64) float64 {
	const free = 0.6 // the share of the limit within which nothing is taken
	over, span := max(math.Abs(angle)-free*limit, 0), max((1-free)*limit, tiny)
	return math.Copysign(over-span*math.Tanh(over/span), angle)
}
