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
	started bool
	chosen  Angles
	turn    mgl64.Vec2 // degrees of yaw and pitch
}

// keepInFrame turns the view toward the chest. It runs after the guard, whose
// sphere holds the lens whichever way it points.
func keepInFrame(c *Camera) {
	if !Active(c, "in_frame", &c.InFrame) {
		return
	}
	x, config, state := &c.Context, c.InFrame.Config, &c.InFrame.State
	chosen, toChest := x.View.Angles(), x.Anchor().Sub(x.View.Position)
	var turn mgl64.Vec2
	if toChest.Len() > restDistance {
		turn = config.turnToward(chosen, toChest, x.View).Mul(c.Manager.agility)
	}
	if state.started && !x.Cut && c.Orbit.Looked {
		turn = state.yieldToLook(turn, mgl64.Vec2{wrapDegrees(chosen.Yaw - state.chosen.Yaw), chosen.Pitch - state.chosen.Pitch})
	}
	turn = turn.Mul(min(config.MaxTurn/max(turn.Len(), tiny), 1))
	*state = InFrame{true, chosen, turn}
	if turn != (mgl64.Vec2{}) {
		x.View.Rotation = Angles{chosen.Yaw + turn[0], clamp(chosen.Pitch+turn[1], -90, 90)}.Rotation().Mul(x.View.roll())
	}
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

// yieldToLook keeps a change of the turn from undoing what the player's hand did on this tick.
func (s *InFrame) yieldToLook(turn, looked mgl64.Vec2) mgl64.Vec2 {
	const mostUndone = 0.8
	if looked.Len() < 1e-6 {
		return turn
	}
	undone := -turn.Sub(s.turn).Dot(looked) / looked.LenSqr()
	return turn.Add(looked.Mul(max(undone-mostUndone, 0)))
}
