package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// StickConfig is the feel of the look stick. The mouse stays direct.
type StickConfig struct {
	Curve     float64 `range:"0.5,4"`        // speed goes with the tilt to this power
	SpeedUp   float64 `range:"0,1" unit:"s"` // to about two thirds of a new speed
	SlowDown  float64 `range:"0,1" unit:"s"`
	PitchEase float64 `range:"0,40" unit:"°"` // from a pitch limit, within which it slows to a stop
}

func (StickConfig) defaults() StickConfig {
	return StickConfig{Curve: 1.8, SpeedUp: 0.1, SlowDown: 0.04, PitchEase: 8}
}

// Validate lists the fields that cannot be used.
func (c StickConfig) Validate() Issues {
	check := configChecker()
	check.positive("curve", c.Curve)
	check.notNegative("speed_up", c.SpeedUp)
	check.notNegative("slow_down", c.SlowDown)
	check.notNegative("pitch_ease", c.PitchEase)
	return check.issues
}

// Stick is how fast the stick is turning the view, as a share of its full speed.
type Stick struct {
	speed mgl64.Vec2 `save:"speed"`
}

// shape returns the steady tilt that turns as far in dt seconds as the eased one does.
func (s *Stick) shape(c *StickConfig, orbit *OrbitConfig, pitch float64, tilt mgl64.Vec2, dt float64) (mean mgl64.Vec2) {
	if dt == 0 {
		return mean
	}
	wanted := tilt.Mul(orZero(math.Pow(tilt.Len(), c.Curve-1)))
	for k := range mean {
		lag := c.SpeedUp
		if math.Abs(wanted[k]) < math.Abs(s.speed[k]) && wanted[k]*s.speed[k] >= 0 {
			lag = c.SlowDown
		}
		next := settle(s.speed[k], wanted[k], lag, dt)
		mean[k], s.speed[k] = wanted[k]+(s.speed[k]-next)*lag/dt, next
	}
	room := orbit.MaxPitch - pitch
	if mean[1] > 0 != orbit.InvertY {
		room = pitch - orbit.MinPitch
	}
	// Within the ease, speed goes with the room that is left.
	turn, free := math.Abs(mean[1])*orbit.StickSpeed*dt, max(room-c.PitchEase, 0)
	if turn > free && c.PitchEase > 0 {
		mean[1] *= (free - clamp(room, 0, c.PitchEase)*math.Expm1((free-turn)/c.PitchEase)) / turn
	}
	return mean
}
