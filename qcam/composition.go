package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// CompositionConfig says where the pivot stands on the screen, which runs from −1 to 1, right and up.
// Each zone reaches that far from Screen, across and up.
type CompositionConfig struct {
	Screen    mgl64.Vec2 `range:"-0.9,0.9"`
	DeadZone  mgl64.Vec2 `range:"0,1"` // within it the view does not follow
	SoftZone  mgl64.Vec2 `range:"0,1"` // within it the view follows gently, and beyond it four times as fast
	HardLimit mgl64.Vec2 `range:"0,1"` // is never passed
	Lag       float64    `range:"0.05,3" unit:"s"`
	Lead      float64    `range:"0,1.5" unit:"s"` // of sideways travel, by which the view looks ahead
}

func (CompositionConfig) defaults() CompositionConfig {
	return CompositionConfig{DeadZone: mgl64.Vec2{0.08, 0.15}, SoftZone: mgl64.Vec2{0.3, 0.35}, HardLimit: mgl64.Vec2{0.5, 0.5}, Lag: 0.25, Lead: 0.45}
}

// Validate lists the fields that cannot be used.
func (c CompositionConfig) Validate() Issues {
	check := configChecker()
	both := func(ok func(k int) bool) bool { return ok(0) && ok(1) }
	check.require(both(func(k int) bool { return math.Abs(c.Screen[k]) <= 1 }), "screen", "must be from -1 to 1")
	check.require(both(func(k int) bool { return c.DeadZone[k] >= 0 && c.DeadZone[k] <= c.SoftZone[k] }), "dead_zone", "must be from 0 up to soft_zone")
	check.require(both(func(k int) bool { return c.SoftZone[k] <= c.HardLimit[k] && c.HardLimit[k] <= 2 }), "hard_limit", "must be from soft_zone up to 2")
	check.positive("lag", c.Lag)
	check.notNegative("lead", c.Lead)
	return check.issues
}

// Composition is how far the pivot has strayed from its place on the screen, in metres right and up.
type Composition struct {
	started bool       `save:"started"`
	pivot   mgl64.Vec3 `save:"pivot"`
	stray   mgl64.Vec2 `save:"stray"`
	lead    float64    `save:"lead"`
}

// compose slides the shot across its own view.
func compose(c *Camera) {
	if !Active(c, "composition", &c.Composition) {
		return
	}
	x, config, s := &c.Context, &c.Composition.Config, &c.Composition.State
	pivot, right, up := x.Centred.Pivot, x.Shot.Right(), x.Shot.Up()
	if !s.started || x.fresh() {
		*s = Composition{started: true, pivot: pivot}
	}
	height := c.halfHeightAtPivot(x.Shot.ArmLength(), x.Shot.FOV)
	half, moved := mgl64.Vec2{height * x.View.Aspect, height}, pivot.Sub(s.pivot).Sub(c.carriedStep())
	s.pivot = pivot
	s.follow(config, mgl64.Vec2{moved.Dot(right), moved.Dot(up)}, half, x.DT)

	shot := x.Shot
	for k, axis := range [2]mgl64.Vec3{right, up} {
		limit, trail := config.HardLimit[k]*half[k], c.Damping.State.shown.Dot(axis)
		offset := clamp(s.stray[k]-s.lead*float64(1-k)-trail, -limit, limit) + trail
		shot = shot.moved(axis.Mul(-offset - config.Screen[k]*half[k]))
	}
	x.Shot = x.Scenery.fitPivot(shot, x.Shot.Pivot, c.Arm.ProbeRadius)
	x.Desired = x.Shot
}

// follow works in small steps, since the zones' edges leave it no exact solution.
func (s *Composition) follow(c *CompositionConfig, moved, half mgl64.Vec2, dt float64) {
	const stepsASecond, leadLag = 960, 0.5 // seconds
	if dt == 0 {
		return
	}
	steps := math.Ceil(min(dt, 1)*stepsASecond - tiny)
	closing := -math.Expm1(-dt / steps / c.Lag)
	s.lead = settle(s.lead, moved[0]/dt*c.Lead, leadLag, dt)
	for range int(steps) {
		for k := range s.stray {
			stray := s.stray[k] + moved[k]/steps
			past := func(zone mgl64.Vec2) float64 { return stray - clamp(stray, -zone[k]*half[k], zone[k]*half[k]) }
			stray -= past(c.DeadZone)*closing + past(c.SoftZone)*min(3*closing, 1-closing)
			s.stray[k] = clamp(stray, -c.HardLimit[k]*half[k], c.HardLimit[k]*half[k])
		}
	}
}
