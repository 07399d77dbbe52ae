// Package profile reads, applies and saves camera profiles: TOML files whose
// sections switch on and tune the parts of a tracking camera.
package profile

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// Profile is one file. Its optional parts hold no state.
type Profile struct {
	Name string `tune:"-"`
	Path string `tune:"-"` // on disk; "" for a built-in
	text []byte // as read, so that saving keeps the comments

	components.CameraSettingsData
	Orbit        qcam.OrbitConfig
	Arm          qcam.ArmConfig
	SpringArm    components.SpringArmData
	Avoidance    components.AvoidanceData
	Damping      components.DampingData
	Recentring   components.RecentringData
	Shoulder     components.ShoulderData
	Aim          components.AimData
	LockOn       components.LockOnData
	Framing      components.FramingData
	Zones        components.ZonesData
	Shake        components.ShakeData
	LookAhead    components.LookAheadData
	Guard        components.GuardData
	CrossingFade components.CrossingFadeData
	PlayerFade   components.PlayerFadeData
}

// sections ties each optional section to its component and its defaults.
func (p *Profile) sections() []section {
	return []section{
		bind(&p.SpringArm, components.SpringArm, qcam.DefaultSpringArmConfig),
		bind(&p.Avoidance, components.Avoidance, qcam.DefaultCollisionAvoidanceConfig),
		bind(&p.Damping, components.Damping, qcam.DefaultDampingConfig),
		bind(&p.Recentring, components.Recentring, qcam.DefaultRecentringConfig),
		bind(&p.Shoulder, components.Shoulder, qcam.DefaultShoulderConfig),
		bind(&p.Aim, components.Aim, qcam.DefaultAimConfig),
		bind(&p.LockOn, components.LockOn, qcam.DefaultLockOnConfig),
		bind(&p.Framing, components.Framing, qcam.DefaultFramingConfig),
		bind(&p.Zones, components.Zones, qcam.DefaultZoneConfig),
		bind(&p.Shake, components.Shake, qcam.DefaultShakeConfig),
		bind(&p.LookAhead, components.LookAhead, qcam.DefaultLookAheadConfig),
		bind(&p.Guard, components.Guard, qcam.DefaultGuardConfig),
		bind(&p.CrossingFade, components.CrossingFade, qcam.DefaultCrossingFadeConfig),
		bind(&p.PlayerFade, components.PlayerFade, qcam.DefaultPlayerFadeConfig),
	}
}

// Defaults returns the profile of an empty file.
func Defaults() *Profile {
	p := &Profile{CameraSettingsData: components.DefaultCameraSettings(), Orbit: qcam.DefaultOrbitConfig(), Arm: qcam.DefaultArmConfig()}
	for _, s := range p.sections() {
		s.reset()
	}
	return p
}

// Apply gives a camera the profile's settings. One that is already showing
// something blends to them, and keeps the way that it is looking.
func (p *Profile) Apply(w donburi.World, camera donburi.Entity) {
	*components.CameraSettings.Of(w) = p.CameraSettingsData
	components.Ensure(w, camera, components.Orbit).Config = p.Orbit
	*components.Ensure(w, camera, components.Arm) = p.Arm
	for _, s := range p.sections() {
		s.apply(w, camera)
	}
	tracking := components.Ensure(w, camera, components.Tracking)
	if tracking.Profile = p.Name; tracking.Started {
		components.Ensure(w, camera, components.Manager).BlendFrom(components.Ensure(w, camera, components.Camera).View.Shot)
	}
}

// Capture takes one component's settings back from a camera, if they can be used.
func (p *Profile) Capture(w donburi.World, camera donburi.Entity, component donburi.IComponentType) {
	switch orbit, arm := components.Get(w, camera, components.Orbit), components.Get(w, camera, components.Arm); {
	case component == components.Orbit && orbit.Config.Validate() == nil:
		p.Orbit = orbit.Config
	case component == components.Arm && arm.Validate() == nil:
		p.Arm = *arm
	}
	for _, s := range p.sections() {
		if s.component() == component {
			s.capture(w, camera)
		}
	}
}

// section is an optional part, whatever its types.
type section interface {
	component() donburi.IComponentType
	reset()
	enable()
	validate() qcam.Issues
	apply(donburi.World, donburi.Entity)
	capture(donburi.World, donburi.Entity)
}

type validator interface{ Validate() qcam.Issues }

type binding[C validator, S any] struct {
	part     *components.Part[C, S]
	on       *donburi.ComponentType[components.Part[C, S]]
	defaults func() C
}

func bind[C validator, S any](part *components.Part[C, S], on *donburi.ComponentType[components.Part[C, S]], defaults func() C) section {
	return binding[C, S]{part, on, defaults}
}

func (b binding[C, S]) component() donburi.IComponentType { return b.on }
func (b binding[C, S]) reset()                            { b.part.Config = b.defaults() }
func (b binding[C, S]) enable()                           { b.part.Enabled = true }
func (b binding[C, S]) validate() qcam.Issues             { return b.part.Config.Validate() }

func (b binding[C, S]) apply(w donburi.World, camera donburi.Entity) {
	live := components.Ensure(w, camera, b.on)
	live.Enabled, live.Config = b.part.Enabled, b.part.Config
}

func (b binding[C, S]) capture(w donburi.World, camera donburi.Entity) {
	if live := components.Get(w, camera, b.on); live != nil && live.Config.Validate() == nil {
		b.part.Enabled, b.part.Config = live.Enabled, live.Config
	}
}
