package qcam

import "github.com/go-gl/mathgl/mgl64"

// RigConfig is the settings of each part of a [Rig].
//
// Deprecated: A [Camera] holds its own settings.
type RigConfig struct {
	Orbit     OrbitConfig
	Arm       ArmConfig // only its length and offset are used
	Damping   DampingConfig
	LookAhead LookAheadConfig
	Guard     GuardConfig
}

// DefaultRigConfig returns the settings of the guarded profile, except that LookAhead.HoldOverSteps is off.
//
// Deprecated: Use [NewGuardedCamera].
func DefaultRigConfig() RigConfig {
	return RigConfig{DefaultOrbitConfig(), DefaultArmConfig(), DefaultDampingConfig(), DefaultLookAheadConfig(), DefaultGuardConfig()}
}

// Rig is the smallest camera that never clips: the orbit, follow, damping,
// look-ahead and guard stages of a [Camera], in metres with Y up. Copy it to save its state.
//
// Deprecated: Use a [Camera] from [NewGuardedCamera], which runs the same stages.
type Rig struct {
	Config RigConfig // may be changed between updates
	Orbit  Orbit

	damping   Damping    `save:"damping"`
	lookAhead LookAhead  `save:"lookAhead"`
	feet      mgl64.Vec3 `save:"feet"`
	last      View       `save:"last"`
}

// RigInput is one tick of the game, as a [Rig] needs it.
//
// Deprecated: Use [CameraInput].
type RigInput struct {
	Feet     mgl64.Vec3 // of the player
	Airborne bool
	Look     Look
	Aspect   float64 // the window's width over its height
}

// NewRig returns a rig at the config's starting angles.
//
// Deprecated: Use [NewGuardedCamera].
func NewRig(c RigConfig) Rig { return Rig{Config: c, Orbit: NewOrbit(c.Orbit)} }

// Update runs dt seconds and returns the view to draw. The scenery's filter must
// pass through the player. With bad settings or input it returns the last view, and the issues.
func (r *Rig) Update(in RigInput, scenery Scenery, dt float64) Guarded {
	c := &r.Config
	check := checker{code: InvalidState}
	for _, issues := range [...]Issues{c.Orbit.Validate(), c.Arm.Validate(), c.Damping.Validate(), c.LookAhead.Validate(), c.Guard.Validate()} {
		check.issues = append(check.issues, issues...)
	}
	check.place("feet", in.Feet)
	check.positive("aspect", in.Aspect)
	if check.issues != nil {
		return Guarded{r.last, check.issues}
	}
	camera := Camera{
		Orbit: OrbitPart{Config: c.Orbit, State: r.Orbit, BaseFOV: c.Orbit.FOV}, Arm: c.Arm, Target: DefaultTargetConfig(),
		Damping:     Part[DampingConfig, Damping]{true, c.Damping, r.damping},
		LookAhead:   Part[LookAheadConfig, LookAhead]{true, c.LookAhead, r.lookAhead},
		Guard:       Part[GuardConfig, struct{}]{Enabled: true, Config: c.Guard},
		Preferences: DefaultPreferences(), ZoomSpeed: 1,
		Context: Context{
			Input:   CameraInput{Feet: in.Feet, Airborne: in.Airborne, Mouse: in.Look.Mouse, Stick: in.Look.Stick, Wheel: in.Look.Zoom},
			Scenery: scenery, DT: dt, Started: true, Feet: r.feet, View: View{Aspect: in.Aspect},
		},
	}
	turnOrbit(&camera)
	follow(&camera)
	damp(&camera)
	lookAhead(&camera)
	guard(&camera)
	r.Orbit, r.damping, r.lookAhead = camera.Orbit.State, camera.Damping.State, camera.LookAhead.State
	if camera.Context.View.Valid() {
		r.feet, r.last = in.Feet, camera.Context.View
	}
	return Guarded{r.last, camera.Context.Report.Issues}
}

// Shift is [Camera.Shift] for a rig.
func (r *Rig) Shift(by mgl64.Vec3) {
	if !finiteVec(by) {
		return
	}
	for _, point := range [...]*mgl64.Vec3{&r.feet, &r.damping.goal, &r.lookAhead.anchor, &r.lookAhead.pivot} {
		*point = point.Add(by)
	}
	r.damping.ground += by[1]
	r.last.Shot = r.last.moved(by)
}
