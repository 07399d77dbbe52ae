package components

import "github.com/quell-go/quell/qcam"

// Part is one step of a tracking camera, with its settings apart from its
// state. A profile sets Enabled and Config; each acts at once if changed.
type Part[C, S any] qcam.Part[C, S]

// OrbitData is the direction and zoom that the player has chosen.
type OrbitData qcam.OrbitPart

// The parts that every tracking camera has.
var (
	Orbit   = declare[OrbitData]("Orbit")
	Arm     = declare[qcam.ArmConfig]("Arm")
	Manager = declare[qcam.Manager]("Manager") // submit modes of your own before the blend system

	// TargetConfig is the Target of a qcam.Camera, since [Target] is the link to what it follows.
	TargetConfig = declare[qcam.TargetConfig]("TargetConfig")
)

// The states of parts, each with the fields of its namesake in qcam.
type (
	// EasedArm is what an evaluator needs from the tick before.
	EasedArm qcam.EasedArm
	// AimState is the aiming shot's own side offset.
	AimState qcam.AimState
	// LockState lasts for one lock.
	LockState qcam.LockState
	// ZoneState is what a camera knows of zones.
	ZoneState struct {
		Tracker       qcam.ZoneTracker
		Fixed         ZoneData // the last fixed camera that it was in
		Own, Borrowed string   // the names of the player's profile, and of the one in force
	}
)

// The data of the optional parts.
type (
	// SpringArmData runs [qcam.EvaluateSpringArm] on real sweeps.
	SpringArmData = Part[qcam.SpringArmConfig, EasedArm]
	// AvoidanceData runs [qcam.EvaluateCollisionAvoidance] on real obstacles.
	AvoidanceData = Part[qcam.CollisionAvoidanceConfig, EasedArm]
	// DampingData lets the pivot trail the target.
	DampingData = Part[qcam.DampingConfig, qcam.Damping]
	// RecentringData turns the orbit back behind a moving target.
	RecentringData = Part[qcam.RecentringConfig, qcam.Recentring]
	// ShoulderData shifts the shot to one side.
	ShoulderData = Part[qcam.ShoulderConfig, qcam.Shoulder]
	// AimData raises a closer view while a button is held.
	AimData = Part[qcam.AimConfig, AimState]
	// LockOnData holds an [Enemy] in frame; package relations says which.
	LockOnData = Part[qcam.LockOnConfig, LockState]
	// FramingData holds every [Subject] in frame.
	FramingData = Part[qcam.FramingConfig, qcam.Framing]
	// ZonesData lets each [Zone] change the camera.
	ZonesData = Part[qcam.ZoneConfig, ZoneState]
	// ShakeData answers [Impulses].
	ShakeData = Part[qcam.ShakeConfig, qcam.Shake]
	// LookAheadData eases the arm ahead of walls.
	LookAheadData = Part[qcam.LookAheadConfig, qcam.LookAhead]
	// ConfinerData keeps the eye in each [ConfinerBox] that the target is in.
	ConfinerData = Part[qcam.ConfinerConfig, qcam.Confinement]
	// GuardData puts the final shot through [qcam.Guard].
	GuardData = Part[qcam.GuardConfig, struct{}]
	// CrossingFadeData fades what the arm passes through.
	CrossingFadeData = Part[qcam.CrossingFadeConfig, struct{}]
	// PlayerFadeData fades the target when the camera is close.
	PlayerFadeData = Part[qcam.PlayerFadeConfig, struct{}]
	// StickData shapes the look stick's response.
	StickData = Part[qcam.StickConfig, qcam.Stick]
	// ChaseData follows a vehicle's heading.
	ChaseData = Part[qcam.ChaseConfig, qcam.Chase]
	// OrbitShapeData lets the arm and the lens follow the pitch.
	OrbitShapeData = Part[qcam.OrbitShapeConfig, qcam.OrbitShape]
	// CompositionData places the pivot on the screen.
	CompositionData = Part[qcam.CompositionConfig, qcam.Composition]
	// OrthographicData gives the views that follow the target a parallel projection.
	OrthographicData = Part[qcam.OrthographicConfig, struct{}]
	// FirstPersonData puts the eye in the target's head.
	FirstPersonData = Part[qcam.FirstPersonConfig, struct{}]
	// TopDownData looks down from a steady distance.
	TopDownData = Part[qcam.TopDownConfig, struct{}]
	// SideOnData looks from a fixed direction.
	SideOnData = Part[qcam.SideOnConfig, qcam.SideOn]
	// CutawayData cuts away what hides the target.
	CutawayData = Part[qcam.CutawayConfig, qcam.Cutaway]
	// BlendsData shapes the blends between modes.
	BlendsData = Part[qcam.BlendsConfig, struct{}]
	// SwayData makes the view wander, as if held by hand.
	SwayData = Part[qcam.SwayConfig, qcam.Sway]
	// DetourData lets the eye rise and slide round the target.
	DetourData = Part[qcam.DetourConfig, qcam.Detour]
	// SlimData lets posts and rails pass across the arm.
	SlimData = Part[qcam.SlimConfig, qcam.Slim]
	// InFrameData keeps the target on screen.
	InFrameData = Part[qcam.InFrameConfig, qcam.InFrame]
)

// The optional parts. Each has a section of the same name in a profile.
// Removing one from a camera switches that part off.
var (
	SpringArm    = declare[SpringArmData]("SpringArm")
	Avoidance    = declare[AvoidanceData]("Avoidance")
	Damping      = declare[DampingData]("Damping")
	Recentring   = declare[RecentringData]("Recentring")
	Shoulder     = declare[ShoulderData]("Shoulder")
	Aim          = declare[AimData]("Aim")
	LockOn       = declare[LockOnData]("LockOn")
	Framing      = declare[FramingData]("Framing")
	Zones        = declare[ZonesData]("Zones")
	Shake        = declare[ShakeData]("Shake")
	LookAhead    = declare[LookAheadData]("LookAhead")
	Guard        = declare[GuardData]("Guard")
	CrossingFade = declare[CrossingFadeData]("CrossingFade")
	PlayerFade   = declare[PlayerFadeData]("PlayerFade")
	Stick        = declare[StickData]("Stick")
	Chase        = declare[ChaseData]("Chase")
	OrbitShape   = declare[OrbitShapeData]("OrbitShape")
	Composition  = declare[CompositionData]("Composition")
	Orthographic = declare[OrthographicData]("Orthographic")
	FirstPerson  = declare[FirstPersonData]("FirstPerson")
	TopDown      = declare[TopDownData]("TopDown")
	SideOn       = declare[SideOnData]("SideOn")
	Cutaway      = declare[CutawayData]("Cutaway")
	Blends       = declare[BlendsData]("Blends")
	Sway         = declare[SwayData]("Sway")
	Confiner     = declare[ConfinerData]("Confiner")
	Detour       = declare[DetourData]("Detour")
	Slim         = declare[SlimData]("Slim")
	InFrame      = declare[InFrameData]("InFrame")
)
