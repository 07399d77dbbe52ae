package qcam

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Camera is a whole third-person camera: every part's settings and state. It is
// a plain value, which assignment copies whole. Start from [NewCamera], one of
// its siblings, or package profile. Any setting may be changed between updates,
// and is in metres whatever the Space.
//
// Each field without a `tune:"-"` tag is a key or a section of a profile file.
// A field of type [Part] and a line in [Stages] are all that a part needs here.
type Camera struct {
	ZoomSpeed    float64 `range:"0,30" unit:"°/notch"`
	Orbit        OrbitPart
	Arm          ArmConfig
	Target       TargetConfig
	SpringArm    Part[SpringArmConfig, EasedArm]
	Avoidance    Part[CollisionAvoidanceConfig, EasedArm]
	Stick        Part[StickConfig, Stick]
	Chase        Part[ChaseConfig, Chase]
	OrbitShape   Part[OrbitShapeConfig, OrbitShape]
	Damping      Part[DampingConfig, Damping]
	Recentring   Part[RecentringConfig, Recentring]
	Shoulder     Part[ShoulderConfig, Shoulder]
	Composition  Part[CompositionConfig, Composition]
	Orthographic Part[OrthographicConfig, struct{}]
	FirstPerson  Part[FirstPersonConfig, struct{}]
	TopDown      Part[TopDownConfig, struct{}]
	SideOn       Part[SideOnConfig, SideOn]
	Aim          Part[AimConfig, AimState]
	LockOn       Part[LockOnConfig, LockState]
	Framing      Part[FramingConfig, Framing]
	Zones        Part[ZoneConfig, ZoneState]
	Blends       Part[BlendsConfig, struct{}]
	Sway         Part[SwayConfig, Sway]
	Shake        Part[ShakeConfig, Shake]
	LookAhead    Part[LookAheadConfig, LookAhead]
	Detour       Part[DetourConfig, Detour]
	Slim         Part[SlimConfig, Slim]
	Confiner     Part[ConfinerConfig, Confinement]
	Guard        Part[GuardConfig, struct{}]
	InFrame      Part[InFrameConfig, InFrame]
	CrossingFade Part[CrossingFadeConfig, struct{}]
	PlayerFade   Part[PlayerFadeConfig, struct{}]
	Cutaway      Part[CutawayConfig, Cutaway]

	Profile     string      `tune:"-"` // the name of the profile that the settings came from
	Space       Space       `tune:"-"` // the caller's units and axes; changing it cuts
	Preferences Preferences `tune:"-"`
	Locked      uint64      `tune:"-"` // the Owner of the enemy that it is locked on to, or 0; you may set it
	Manager     Manager     `tune:"-"`
	Context     Context     `tune:"-"`

	director  director  `save:"director"`
	frame     frame     `save:"frame"`
	fades     fades     `save:"fades"`
	extras    extras    `save:"extras"`
	behind    behind    `save:"behind"`
	edits     string    `save:"edits"` // settings that wait for a zone's profile to end: a key, a space and a value on each line
	listing   listing   `save:"-"`
	slimWorld slimWorld `save:"-"`
}

// Stage is one step of a camera's tick.
type Stage struct {
	Name string
	Run  func(*Camera)
}

var stages = []Stage{
	{"profile", lendProfile},

	// The player points the camera.
	{"orbit", turnOrbit},
	{"recentring", recentre},
	{"chase", chase},

	// It finds its pivot, and its parts submit modes.
	{"follow", startsShot(follow)},
	{"orbit_shape", carriesWrite(shapeOrbit)},
	{"damping", carriesWrite(damp)},
	{"shoulder", carriesWrite(shiftToShoulder)},
	{"composition", readsShot(compose)},
	{"spring_arm", readsShot(submitArm)},
	{"avoidance", readsShotIfOn(avoid)},
	{"first_person", choosesMode(firstPerson)},
	{"top_down", choosesMode(topDown)},
	{"side_on", choosesMode(sideOn)},
	{"lock_on", choosesMode(lockOn)},
	{"aim", choosesMode(aim)},
	{"framing", choosesMode(frameSubjects)},
	{"zones", choosesMode(enterZones)},
	{"shots", choosesMode(direct)},

	// One shot is chosen, eased, shaken and made safe.
	{"blend", reaches(modeChosen, choosesMode(blendModes))},
	{"look_ahead", refinesShot(lookAhead)},
	{"detour", refinesShot(detour)},
	{"slim", refinesShot(dodgeSlimThings)},
	{"sway", refinesShot(sway)},
	{"shake", refinesShot(shake)},
	{"confiner", refinesShot(confine)},
	{"guard", reaches(viewMade, refinesShot(guard))},
	{"in_frame", afterGuard(keepInFrame)},
	{"cutaway", afterGuard(cutAway)},
	{"fade", afterGuard(fade)},
}

// Stages returns the steps of [Camera.Update] in order, as a new list into which
// you may insert your own for [Camera.UpdateWith].
func Stages() []Stage { return slices.Clone(stages) }

// Update runs dt seconds and returns the view to draw, in the caller's Space.
// The scenery's filter must pass through the target. A part with bad settings is
// skipped; bad input, or a bad orbit, arm or target, holds the last view. Each
// of these faults is among the issues.
func (c *Camera) Update(in CameraInput, scenery Scenery, dt float64) Guarded {
	return c.UpdateWith(stages, in, scenery, dt)
}

// UpdateWith is [Camera.Update] with your own list of stages.
func (c *Camera) UpdateWith(list []Stage, in CameraInput, scenery Scenery, dt float64) Guarded {
	x := &c.Context
	check := checker{issues: c.Space.Validate(), code: InvalidState}
	check.positive("aspect", in.Aspect)
	check.vector("up", in.Up)
	if check.issues != nil {
		return Guarded{c.frame.viewOut(x.View), check.issues}
	}
	c.start(in.Up)
	scenery.Filter.Exclude |= in.Level.FadeOnlyLayers | in.Level.WaterLayers
	x.Input, x.Scenery, x.DT = in, c.frame.sceneryIn(scenery), elapsed(dt)
	x.View.Aspect = in.Aspect
	x.inCallersSpace = true
	for _, stage := range list {
		stage.Run(c)
	}
	c.takeLateWrite()
	c.noticeOwnCollider()
	x.inCallersSpace = false
	issues := x.Report.Issues
	if x.Issues != nil {
		issues = append(x.Issues, issues...)
	}
	// Nothing of the caller's is kept, so that a copy shares nothing.
	x.Input, x.Scenery, x.Issues = CameraInput{}, Scenery{}, nil
	c.frame.world, c.slimWorld.World = nil, nil
	return Guarded{c.frame.viewOut(x.View), issues}
}

// start takes up the starting angles and the Space. It leaves a frame that converts nothing unless there is an up to turn to.
func (c *Camera) start(up mgl64.Vec3) {
	if given := c.Orbit.State; given.FOV == 0 { // an angle that the caller has set is kept
		c.Orbit.State = NewOrbit(c.Orbit.Config)
		c.Orbit.State.Angles = Angles{cmp.Or(given.Yaw, c.Orbit.State.Yaw), cmp.Or(given.Pitch, c.Orbit.State.Pitch)}
	}
	if c.frame.converts() && c.frame.space != c.Space {
		c.frame = frame{}
		c.Cut()
	}
	if c.Space != (Space{}) || up != (mgl64.Vec3{}) {
		c.frame.start(c.Space)
	}
}

// Cut makes the next update start afresh, with no easing or blend. A teleport does so by itself.
func (c *Camera) Cut() { c.Context.Started = false }

// Shift tells the camera that the caller has added by to every position in its
// world, to move the origin. The view goes on as if nothing had happened.
func (c *Camera) Shift(by mgl64.Vec3) {
	if finiteVec(by) {
		c.start(mgl64.Vec3{})
		c.frame.start(c.Space)
		c.frame.origin = c.frame.origin.Add(by)
		c.Zones.State.Fixed.Eye = c.Zones.State.Fixed.Eye.Add(by)
	}
}

// Submit is [Manager.Submit] for a mode in the caller's Space. The mode stays
// until it is submitted inactive, or removed from the Manager.
func (c *Camera) Submit(mode ModeSpec) error {
	c.start(mgl64.Vec3{})
	mode.Shot = c.frame.shotIn(mode.Shot)
	return c.Manager.Submit(mode)
}
