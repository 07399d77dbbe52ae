package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ShoulderConfig tunes [Shoulder].
type ShoulderConfig struct {
	Offset      float64 `range:"0,2" unit:"m"`       // to the side
	SwapTime    float64 `range:"0,1.5" unit:"s"`     // from one shoulder to the other
	ProbeRadius float64 `range:"0.05,0.39" unit:"m"` // keep it under the player's radius
	EaseSpeed   float64 `range:"0.2,10" unit:"m/s"`  // at which the offset yields to a wall ahead, and returns
}

// DefaultShoulderConfig returns the settings of the shoulder profile.
func DefaultShoulderConfig() ShoulderConfig {
	return ShoulderConfig{Offset: 0.6, SwapTime: 0.35, ProbeRadius: 0.36, EaseSpeed: 3}
}

func (ShoulderConfig) defaults() ShoulderConfig { return DefaultShoulderConfig() }

// Validate lists the fields that cannot be used.
func (c ShoulderConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("offset", c.Offset)
	check.notNegative("swap_time", c.SwapTime)
	check.positive("probe_radius", c.ProbeRadius)
	check.positive("ease_speed", c.EaseSpeed)
	return check.issues
}

// Shoulder shifts a shot sideways, as far as the scenery allows. The zero
// Shoulder is over the right one.
type Shoulder struct {
	Left bool // set it to swap sides

	started   bool       `save:"started"`
	swapped   float64    `save:"swapped"`   // 0 on the right to 1 on the left
	shortened float64    `save:"shortened"` // metres taken off the offset
	offset    float64    `save:"offset"`    // metres to the right, after the last update
	anchor    mgl64.Vec3 `save:"anchor"`
}

// Cut makes the next update start afresh, on the same side.
func (s *Shoulder) Cut() { *s = Shoulder{Left: s.Left} }

// side is 1 on the right and −1 on the left, and between them during a swap.
func (s *Shoulder) side() float64 { return 1 - 2*smoothstep(s.swapped) }

// Update returns the shot with its pivot and eye shifted, after dt seconds.
// anchor is a point inside the player. The offset does not grow into something
// that would cut the arm, such as the frame of a door that the player has passed.
func (s *Shoulder) Update(c ShoulderConfig, shot Shot, anchor mgl64.Vec3, scenery Scenery, dt float64) Shot {
	if c.Validate() != nil || !shot.Valid() || !finiteVec(anchor) {
		return shot
	}
	return s.shift(c, shot, shot.Angles().Right(), anchor, scenery, elapsed(dt))
}

func (s *Shoulder) shift(c ShoulderConfig, shot Shot, right, anchor mgl64.Vec3, scenery Scenery, dt float64) Shot {
	swapped := 0.0
	if s.Left {
		swapped = 1
	}
	s.swapped = approach(s.swapped, swapped, dt/max(c.SwapTime, tiny))
	if !s.started {
		s.swapped, s.anchor = swapped, anchor
	}
	way := SweepBetween(anchor, anchor.Add(right.Mul(c.Offset*s.side())), c.ProbeRadius)
	free, soon := way.Length, way.Length
	if way.Length > tiny {
		free = scenery.reach(way)
		soon = min(free, scenery.offsetAhead(way, anchor.Sub(s.anchor), c.EaseSpeed, dt))
	}
	s.shortened = clamp(approach(s.shortened, way.Length-soon, c.EaseSpeed*dt), way.Length-free, way.Length)
	sign := math.Copysign(1, s.side())
	before, wanted := max(s.offset*sign, 0), way.Length-s.shortened
	if s.started && shot.HasPivot && wanted > before+restDistance {
		s.shortened += wanted - scenery.offsetBehind(shot, way, before, wanted)
	}
	s.started, s.anchor, s.offset = true, anchor, sign*(way.Length-s.shortened)
	return shot.moved(way.Direction.Mul(way.Length - s.shortened))
}

// sized narrows the probe for a small target, so that it does not start inside the wall beside it.
func (c ShoulderConfig) sized(size float64) ShoulderConfig {
	c.ProbeRadius *= min(size, 1)
	return c
}

// shiftToShoulder moves the shot to one side, and swaps sides on request.
func shiftToShoulder(c *Camera) {
	if !Active(c, "shoulder", &c.Shoulder) {
		return
	}
	x, state := &c.Context, &c.Shoulder.State
	if x.fresh() {
		state.Cut()
	}
	if x.Input.SwapShoulder {
		state.Left = !state.Left
	}
	config := c.Shoulder.Config.sized(x.size)
	config.Offset = x.withinWidth(config.Offset*c.armScale(), x.Centred)
	x.Desired = state.Update(config, x.Centred, x.Anchor(), x.Scenery, x.DT)
	x.Shot = x.Desired
}
