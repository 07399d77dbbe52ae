package qcam

import "github.com/go-gl/mathgl/mgl64"

// ChestHeight is how far above its feet, in metres, a character must be seen from.
const ChestHeight = 1.2

// Teleported reports whether a target moved too far in dt seconds to have
// walked or fallen there, so that its camera should cut.
func Teleported(from, to mgl64.Vec3, dt float64) bool {
	const slack, fastest = 2, 50 // metres, m/s
	return distance(from, to) > slack+fastest*elapsed(dt)
}

// RigConfig is the settings of each part of a [Rig].
type RigConfig struct {
	Orbit     OrbitConfig
	Arm       ArmConfig // only its length and offset are used
	Damping   DampingConfig
	LookAhead LookAheadConfig
	Guard     GuardConfig
}

// DefaultRigConfig returns the settings of the guarded profile.
func DefaultRigConfig() RigConfig {
	return RigConfig{DefaultOrbitConfig(), DefaultArmConfig(), DefaultDampingConfig(), DefaultLookAheadConfig(), DefaultGuardConfig()}
}

// Rig is a whole guarded camera: orbit, damping, look-ahead and guard, in that
// order. Copy it to save its state. For other shots, chain the parts yourself.
type Rig struct {
	Config RigConfig // may be changed between updates
	Orbit  Orbit

	damping   Damping
	lookAhead LookAhead
	feet      mgl64.Vec3
	last      View
}

// RigInput is one tick of the game, as a [Rig] needs it.
type RigInput struct {
	Feet     mgl64.Vec3 // of the player
	Airborne bool
	Look     Look
	Aspect   float64 // the window's width over its height
}

// NewRig returns a rig at the config's starting angles.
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
	if Teleported(r.feet, in.Feet, dt) {
		r.damping, r.lookAhead = Damping{}, LookAhead{}
	}
	r.Orbit.Update(c.Orbit, in.Look, dt)
	pivot := r.damping.Update(c.Damping, in.Feet, in.Airborne, r.Orbit.Yaw, dt).Add(c.Arm.Offset)
	view := View{Shot: ArmShot(pivot, r.Orbit.Angles, c.Arm.Length, r.Orbit.FOV), Aspect: in.Aspect, Near: c.Orbit.Near}
	chest := in.Feet.Add(worldUp.Mul(ChestHeight))
	guarded := Guard(c.Guard, r.lookAhead.Update(c.LookAhead, view, chest, false, scenery, dt), chest, scenery)
	if guarded.Valid() {
		r.feet, r.last = in.Feet, guarded.View
	}
	return Guarded{r.last, guarded.Issues}
}
