package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// LookAheadConfig tunes [LookAhead].
type LookAheadConfig struct {
	ProbeRadius  float64 `range:"0.05,1" unit:"m"`     // a little larger than the lens, which gives warning
	Horizon      float64 `range:"0,0.6" unit:"s"`      // how far the present motion is carried ahead
	PlanSpeed    float64 `range:"1,40" unit:"m/s"`     // the arm starts early enough to pull in at this speed
	PullInSpeed  float64 `range:"1,60" unit:"m/s"`     // and goes at up to this one when surprised
	EaseOutSpeed float64 `range:"0.5,30" unit:"m/s"`   // at most
	Acceleration float64 `range:"10,2000" unit:"m/s²"` // of pulling in
	Hold         float64 `range:"0,2" unit:"s"`        // before easing out, and longer in a row of pillars, so that it does not pump
	SuddenTurn   float64 `range:"0,400" unit:"°/s"`    // a turn that may start at any moment, while the player is looking about
	SuddenStep   float64 `range:"0,10" unit:"m/s"`     // and a sidestep

	HoldOverSteps bool // the arm keeps its length over stairs and ribs, if Hold is above 0
}

// DefaultLookAheadConfig returns the settings of the guarded profile, except that HoldOverSteps is off.
func DefaultLookAheadConfig() LookAheadConfig {
	return LookAheadConfig{
		ProbeRadius: 0.22, Horizon: 0.24, PlanSpeed: 18, PullInSpeed: 29, EaseOutSpeed: 12, Acceleration: 600, Hold: 0.16,
		SuddenTurn: 70, SuddenStep: 2.5,
	}
}

func (LookAheadConfig) defaults() LookAheadConfig {
	c := DefaultLookAheadConfig()
	c.HoldOverSteps = true
	return c
}

// Validate lists the fields that cannot be used.
func (c LookAheadConfig) Validate() Issues {
	check := configChecker()
	check.positive("probe_radius", c.ProbeRadius)
	check.notNegative("horizon", c.Horizon)
	check.positive("plan_speed", c.PlanSpeed)
	check.positive("pull_in_speed", c.PullInSpeed)
	check.positive("ease_out_speed", c.EaseOutSpeed)
	check.positive("acceleration", c.Acceleration)
	check.notNegative("hold", c.Hold)
	check.notNegative("sudden_turn", c.SuddenTurn)
	check.notNegative("sudden_step", c.SuddenStep)
	return check.issues
}

// LookAhead shortens an arm smoothly, before a wall makes [Guard] do it with a
// jump. The zero LookAhead starts at the length that is free: assign it to cut.
type LookAhead struct {
	Length  float64 // metres, after the last update
	Goal    float64 // what it was heading for
	Speed   float64 // m/s; negative is pulling in
	Hit     Hit     // what the arm met where it is, if Blocked
	Blocked bool

	lift    mgl64.Vec3 `save:"-"` // the way that a lift is about to take the target; a Camera sets it on each tick
	started bool       `save:"started"`
	desired float64    `save:"desired"` // the last full length
	holding float64    `save:"holding"` // seconds left
	alert   float64    `save:"alert"`   // from 0 to 1
	sinking float64    `save:"sinking"` // how fast the player is falling, m/s
	row     row        `save:"row"`
	ripple  ripple     `save:"ripple"`
	anchor  mgl64.Vec3 `save:"anchor"`
	pivot   mgl64.Vec3 `save:"pivot"`
	angles  Angles     `save:"angles"`
}

// Update returns the view with its arm eased toward what the scenery will allow,
// after dt seconds. It never turns the view. anchor is a point inside the player.
// A steady view, such as a fixed camera's, yields only to what blocks it now. A
// view with no pivot passes through. It allows for the default guard's margin; a
// [Camera] allows for its own.
func (l *LookAhead) Update(c LookAheadConfig, view View, anchor mgl64.Vec3, steady bool, scenery Scenery, dt float64) View {
	return l.update(c, DefaultGuardConfig().Margin, view, anchor, steady, scenery, dt)
}

func (l *LookAhead) update(c LookAheadConfig, margin float64, view View, anchor mgl64.Vec3, steady bool, scenery Scenery, dt float64) View {
	if c.Validate() != nil || !view.HasPivot || !view.Valid() || !finiteVec(anchor) || !finite(view.guardedRadius()) {
		*l = LookAhead{}
		return view
	}
	dt = elapsed(dt)
	lens := view.guardedRadius() + margin + 2*sweepSkin
	probe := c.ProbeRadius + max(margin-DefaultGuardConfig().Margin, 0) // it must stay larger than the lens, to give warning
	f := forecast{config: c, scenery: scenery, radius: max(probe, lens)}
	view.Shot = f.start(view.Shot, anchor)
	arm := SweepBetween(view.Pivot, view.Position, f.radius)
	angles := view.armAngles()

	free := arm.Length
	l.Hit, l.Blocked = scenery.Sweep(arm)
	if l.Blocked {
		free = clamp(orZero(l.Hit.Distance), 0, free)
	}
	if gap := l.row.observe(l.Blocked, free, dt); gap > 0 && c.Hold > 0 && free < l.Length+sameDepth {
		l.holding = gap + c.Hold
	}
	f.pivot, f.angles, f.allowed = view.Pivot, angles, free
	if !steady && (dt > 0 || !l.started) {
		present := l.motion(anchor, view.Pivot, angles, dt)
		f.explore(present, l.alertness(present, dt))
	} else if !steady {
		f.allowed = min(f.allowed, l.Goal)
	}
	rippling := l.started && c.HoldOverSteps && c.Hold > 0 && !steady && l.ripple.holds(l.Length, f.allowed, arm.Length, l.travel(view.Pivot, angles), dt)
	if f.allowed > l.Length && l.started && c.Hold > 0 && scenery.meets(arm.At(min(l.Length+sameDepth, arm.Length)), l.lift, f.radius/2) {
		l.holding = max(l.holding, c.Hold) // for the next floor
	}
	l.ease(c, f.allowed, arm.Length, rippling, dt)
	if l.Length > free { // too late for the probe: only the lens has to fit
		arm.Radius = min(lens, f.radius)
		l.Length = min(l.Length, scenery.reach(arm))
	}
	if l.Length < arm.Length {
		view.Position = arm.At(l.Length)
	}
	l.anchor, l.pivot, l.angles = anchor, view.Pivot, angles
	return view
}

// ease moves the length toward a goal, with a speed that does not jump.
func (l *LookAhead) ease(c LookAheadConfig, goal, desired float64, rippling bool, dt float64) {
	const outShare = 0.15 // of the acceleration: easing out is never urgent
	l.Goal = goal
	if !l.started || l.Length >= l.desired-restDistance && goal == desired {
		// Nothing is in the way, so a change of the full length is the caller's own.
		l.started, l.Length, l.desired, l.Speed, l.holding = true, goal, desired, 0, 0
		return
	}
	l.desired = desired
	gap := goal - l.Length
	l.holding = max(l.holding-dt, 0)
	if gap < -restDistance {
		l.holding = max(l.holding, c.Hold)
	}
	// The speed from which it can just stop at the goal.
	wanted := -min(math.Sqrt(max(-gap, 0)*c.Acceleration), c.PullInSpeed)
	if gap > 0 && l.holding == 0 && !rippling {
		wanted = min(math.Sqrt(gap*c.Acceleration*outShare), c.EaseOutSpeed)
	}
	change := c.Acceleration * dt
	if wanted > l.Speed && l.Speed >= 0 {
		change *= outShare
	}
	l.Speed = min(approach(l.Speed, wanted, change), max(l.Speed, 0)+c.Acceleration*outShare*dt)
	if step := l.Speed * dt; gap*step > 0 && math.Abs(step) >= math.Abs(gap) || math.Abs(gap) < restDistance && l.Speed <= 0 {
		l.Length, l.Speed = goal, gap/max(dt, tiny)
		return
	}
	l.Length = clamp(l.Length+l.Speed*dt, 0, desired)
}
