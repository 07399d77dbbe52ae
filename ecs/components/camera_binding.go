package components

import (
	"github.com/quell-go/quell/qcam"
)

// bindings ties each component to its piece of a qcam.Camera.
var bindings = [...]binding{
	&copied[TrackingData]{Tracking, loadTracking, storeTracking},
	&copied[CameraData]{Camera, func(c *qcam.Camera, d *CameraData) { c.Context.View = d.View }, func(c *qcam.Camera, d *CameraData) { d.View = c.Context.View }},
	bind(Manager, func(c *qcam.Camera) *qcam.Manager { return &c.Manager }),
	bind(Orbit, func(c *qcam.Camera) *OrbitData { return (*OrbitData)(&c.Orbit) }),
	bind(Arm, func(c *qcam.Camera) *qcam.ArmConfig { return &c.Arm }),
	bind(TargetConfig, func(c *qcam.Camera) *qcam.TargetConfig { return &c.Target }),
	bind(Stick, func(c *qcam.Camera) *StickData { return (*StickData)(&c.Stick) }),
	bind(Chase, func(c *qcam.Camera) *ChaseData { return (*ChaseData)(&c.Chase) }),
	bind(OrbitShape, func(c *qcam.Camera) *OrbitShapeData { return (*OrbitShapeData)(&c.OrbitShape) }),
	bind(Damping, func(c *qcam.Camera) *DampingData { return (*DampingData)(&c.Damping) }),
	bind(Recentring, func(c *qcam.Camera) *RecentringData { return (*RecentringData)(&c.Recentring) }),
	bind(Shoulder, func(c *qcam.Camera) *ShoulderData { return (*ShoulderData)(&c.Shoulder) }),
	bind(Composition, func(c *qcam.Camera) *CompositionData { return (*CompositionData)(&c.Composition) }),
	bind(Orthographic, func(c *qcam.Camera) *OrthographicData { return (*OrthographicData)(&c.Orthographic) }),
	bind(FirstPerson, func(c *qcam.Camera) *FirstPersonData { return (*FirstPersonData)(&c.FirstPerson) }),
	bind(TopDown, func(c *qcam.Camera) *TopDownData { return (*TopDownData)(&c.TopDown) }),
	bind(SideOn, func(c *qcam.Camera) *SideOnData { return (*SideOnData)(&c.SideOn) }),
	bind(Cutaway, func(c *qcam.Camera) *CutawayData { return (*CutawayData)(&c.Cutaway) }),
	bind(Framing, func(c *qcam.Camera) *FramingData { return (*FramingData)(&c.Framing) }),
	bind(Blends, func(c *qcam.Camera) *BlendsData { return (*BlendsData)(&c.Blends) }),
	bind(Sway, func(c *qcam.Camera) *SwayData { return (*SwayData)(&c.Sway) }),
	bind(Shake, func(c *qcam.Camera) *ShakeData { return (*ShakeData)(&c.Shake) }),
	bind(LookAhead, func(c *qcam.Camera) *LookAheadData { return (*LookAheadData)(&c.LookAhead) }),
	bind(Detour, func(c *qcam.Camera) *DetourData { return (*DetourData)(&c.Detour) }),
	bind(Slim, func(c *qcam.Camera) *SlimData { return (*SlimData)(&c.Slim) }),
	bind(Confiner, func(c *qcam.Camera) *ConfinerData { return (*ConfinerData)(&c.Confiner) }),
	bind(Guard, func(c *qcam.Camera) *GuardData { return (*GuardData)(&c.Guard) }),
	bind(InFrame, func(c *qcam.Camera) *InFrameData { return (*InFrameData)(&c.InFrame) }),
	bind(CrossingFade, func(c *qcam.Camera) *CrossingFadeData { return (*CrossingFadeData)(&c.CrossingFade) }),
	bind(PlayerFade, func(c *qcam.Camera) *PlayerFadeData { return (*PlayerFadeData)(&c.PlayerFade) }),

	// These have a state of a type of this package.
	bindAs(SpringArm, func(c *qcam.Camera) *qcam.Part[qcam.SpringArmConfig, qcam.EasedArm] { return &c.SpringArm }, EasedArm.plain, ownArm),
	bindAs(Avoidance, func(c *qcam.Camera) *qcam.Part[qcam.CollisionAvoidanceConfig, qcam.EasedArm] { return &c.Avoidance }, EasedArm.plain, ownArm),
	bindAs(Aim, func(c *qcam.Camera) *qcam.Part[qcam.AimConfig, qcam.AimState] { return &c.Aim }, AimState.plain, ownAim),
	bindAs(LockOn, func(c *qcam.Camera) *qcam.Part[qcam.LockOnConfig, qcam.LockState] { return &c.LockOn }, LockState.plain, ownLock),
	bindAs(Zones, func(c *qcam.Camera) *qcam.Part[qcam.ZoneConfig, qcam.ZoneState] { return &c.Zones }, ZoneState.plain, ownZones),
}

func (s EasedArm) plain() qcam.EasedArm   { return qcam.EasedArm(s) }
func (s AimState) plain() qcam.AimState   { return qcam.AimState(s) }
func (s LockState) plain() qcam.LockState { return qcam.LockState(s) }
func (s ZoneState) plain() qcam.ZoneState {
	return qcam.ZoneState{Tracker: s.Tracker, Fixed: qcam.Zone(s.Fixed), Own: s.Own, Borrowed: s.Borrowed}
}

func ownArm(s qcam.EasedArm) EasedArm    { return EasedArm(s) }
func ownAim(s qcam.AimState) AimState    { return AimState(s) }
func ownLock(s qcam.LockState) LockState { return LockState(s) }
func ownZones(s qcam.ZoneState) ZoneState {
	return ZoneState{s.Tracker, ZoneData(s.Fixed), s.Own, s.Borrowed}
}

func loadTracking(c *qcam.Camera, t *TrackingData) {
	x := &c.Context
	c.Profile, x.Heading, x.Report = t.Profile, t.Heading, qcam.ArmReport(t.Report)
	x.Ready, x.Started, x.Cut = t.Ready, t.Started, t.Cut
	x.Feet, x.Scenery = t.Feet, t.Scenery
	x.Centred, x.Desired, x.Shot = t.Centred, t.Desired, t.Shot
}

func storeTracking(c *qcam.Camera, t *TrackingData) {
	x := &c.Context
	t.Profile, t.Heading, t.Report = c.Profile, x.Heading, ArmReport(x.Report)
	t.Ready, t.Started, t.Cut = x.Ready, x.Started, x.Cut
	t.Feet, t.ChestHeight, t.Scenery = x.Feet, x.AnchorHeight, x.Scenery
	t.Underwater = c.Underwater()
	t.Centred, t.Desired, t.Shot = x.Centred, x.Desired, x.Shot
}
