package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ShakeConfig tunes [Shake].
type ShakeConfig struct {
	Scale     float64 `range:"0,3" unit:"×"` // 0 turns all shake off, for players who get motion sick
	Move      float64 `range:"0,1" unit:"m"` // at most, for an impulse of strength 1
	Turn      float64 `range:"0,10" unit:"°"`
	Frequency float64 `range:"1,40" unit:"Hz"`
	Duration  float64 `range:"0.05,3" unit:"s"`
	Radius    float64 `range:"1,60" unit:"m"` // from the pivot, at which an impulse is no longer felt
}

// DefaultShakeConfig returns the settings of the guarded and shoulder profiles.
func DefaultShakeConfig() ShakeConfig {
	return ShakeConfig{Scale: 1, Move: 0.15, Turn: 1.2, Frequency: 18, Duration: 0.45, Radius: 16}
}

func (ShakeConfig) defaults() ShakeConfig { return DefaultShakeConfig() }

// Validate lists the fields that cannot be used.
func (c ShakeConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("scale", c.Scale)
	check.notNegative("move", c.Move)
	check.notNegative("turn", c.Turn)
	check.positive("frequency", c.Frequency)
	check.positive("duration", c.Duration)
	check.positive("radius", c.Radius)
	return check.issues
}

// Impulse is something that shakes nearby cameras.
type Impulse struct {
	Position mgl64.Vec3
	Strength float64 // about 1 for a hard blow
	Seed     uint64  // the same seed gives the same motion

	// Direction makes it one kick that way, such as recoil, in place of a tremor. A kick back or up also lifts the view.
	Direction mgl64.Vec3
}

// Shake sums recent impulses. Each is a function of its own age alone, so the
// frame rate changes nothing. The zero Shake is still.
type Shake struct {
	impulses [8]Impulse `save:"impulses"`
	ages     [8]float64 `save:"ages"` // seconds
}

// Add starts an impulse. With eight under way, it replaces the oldest.
func (s *Shake) Add(impulse Impulse) {
	oldest := 0
	for i := range s.impulses {
		if s.impulses[oldest].Strength > 0 && (s.impulses[i].Strength == 0 || s.ages[i] > s.ages[oldest]) {
			oldest = i
		}
	}
	if impulse.Strength > 0 && finite(impulse.Strength) && finiteVec(impulse.Position) && finite(impulse.Direction.Len()) {
		s.impulses[oldest], s.ages[oldest] = impulse, 0
	}
}

// Update lets dt seconds pass, and returns the shot shaken. The horizon stays
// level. Put [Guard] after it.
func (s *Shake) Update(c ShakeConfig, shot Shot, dt float64) Shot {
	if c.Validate() != nil {
		return shot
	}
	listener := shot.Position
	if shot.HasPivot {
		listener = shot.Pivot
	}
	var sum [4]float64 // right, up, yaw and pitch
	var kick mgl64.Vec3
	for i := range s.impulses {
		impulse := &s.impulses[i]
		s.ages[i] += elapsed(dt)
		if s.ages[i] >= c.Duration || impulse.Strength == 0 {
			*impulse, s.ages[i] = Impulse{}, 0
			continue
		}
		left, nearness := 1-s.ages[i]/c.Duration, max(1-distance(impulse.Position, listener)/c.Radius, 0)
		if way, length := split(impulse.Direction); length > 0 {
			const rise = 0.04 // seconds to its peak
			way = way.Mul(c.Scale * impulse.Strength * left * left * nearness * nearness * -math.Expm1(-3*s.ages[i]/rise))
			kick = kick.Add(way)
			sum[2] -= way.Dot(shot.Right())
			sum[3] += way.Dot(shot.Up().Sub(shot.Forward()))
			continue
		}
		for k := range sum {
			sum[k] += c.Scale * impulse.Strength * left * left * nearness * nearness * noise(impulse.Seed*4+uint64(k), s.ages[i]*c.Frequency)
		}
	}
	return shot.moved(kick.Mul(c.Move)).jolted(sum, c.Move, c.Turn)
}

// jolted moves a shot right and up, and turns it in yaw and pitch, by four offsets. The horizon stays level.
func (s Shot) jolted(offsets [4]float64, metres, degrees float64) Shot {
	shaken, angles := s, s.Angles()
	shaken.Position = s.ToWorld(mgl64.Vec3{offsets[0] * metres, offsets[1] * metres, 0})
	shaken.Rotation = Angles{angles.Yaw + offsets[2]*degrees, clamp(angles.Pitch+offsets[3]*degrees, -90, 90)}.Rotation().Mul(s.roll())
	if offsets == [4]float64{} || !shaken.Valid() {
		return s
	}
	return shaken
}

// noise wanders smoothly from 0, turning at each whole x to a new value within ±1.
func noise(seed uint64, x float64) float64 {
	at := func(n uint64) float64 {
		bits := (seed*0x9e3779b97f4a7c15 + n) * 0xbf58476d1ce4e5b9
		bits = (bits ^ bits>>31) * 0x94d049bb133111eb
		size := 0.4 + 0.6*float64(bits>>11)/(1<<53)
		return size * float64(min(n, 1)) * (1 - 2*float64((n+seed+seed>>2)&1)) // to and fro
	}
	whole, share := math.Modf(min(x, 1e15))
	return lerp(at(uint64(whole)), at(uint64(whole)+1), smoothstep(share))
}

// shake starts this tick's impulses, and shakes the shot.
func shake(c *Camera) {
	if !Active(c, "shake", &c.Shake) {
		return
	}
	x, config := &c.Context, c.Shake.Config
	for _, impulse := range x.Input.Impulses {
		impulse.Position, impulse.Direction = c.frame.pointIn(impulse.Position), c.frame.directionIn(impulse.Direction)
		c.Shake.State.Add(impulse)
	}
	config.Scale *= c.Preferences.ShakeScale
	config.Move *= min(c.armScale(), 1)
	x.Shot = c.Shake.State.Update(config, x.Shot, x.worldDT())
}
