package qcam

import "github.com/go-gl/mathgl/mgl64"

// CollisionAvoidanceConfig tunes [EvaluateCollisionAvoidance].
type CollisionAvoidanceConfig struct {
	ProbeRadius               float64 `range:"0.01,1" unit:"m"` // of the corridor
	NearClipRadius            float64 `range:"0,1" unit:"m"`    // anything this near the eye is fully faded
	MinCameraDistance         float64 `range:"0,5" unit:"m"`
	CollisionBuffer           float64 `range:"0,1" unit:"m"`
	PullForwardSpeed          float64 `range:"0.1,100" unit:"m/s"`
	RecoverySpeed             float64 `range:"0.1,30" unit:"m/s"`
	TransparencyStartDistance float64 `range:"0.1,6" unit:"m"`
	TransparencyFullDistance  float64 `range:"0,3" unit:"m"`
	MinOpacity                float64 `range:"0,1"`
	CollisionEnabled          bool
	TransparencyEnabled       bool
	AimAtPivot                bool    // without it, the state's rotation is kept
	BlendTime                 float64 `range:"0,2" unit:"s"`
}

// DefaultCollisionAvoidanceConfig returns the settings of the avoidance profile.
func DefaultCollisionAvoidanceConfig() CollisionAvoidanceConfig {
	return CollisionAvoidanceConfig{
		ProbeRadius: 0.3, NearClipRadius: 0.2, MinCameraDistance: 0.5, CollisionBuffer: 0.1, PullForwardSpeed: 30, RecoverySpeed: 4,
		TransparencyStartDistance: 1.5, TransparencyFullDistance: 0.5, MinOpacity: 0.2,
		CollisionEnabled: true, TransparencyEnabled: true, AimAtPivot: true, BlendTime: 0.25,
	}
}

func (CollisionAvoidanceConfig) defaults() CollisionAvoidanceConfig {
	return DefaultCollisionAvoidanceConfig()
}

// Validate lists the fields that cannot be used.
func (c CollisionAvoidanceConfig) Validate() Issues {
	check := configChecker()
	check.positive("probe_radius", c.ProbeRadius)
	check.notNegative("near_clip_radius", c.NearClipRadius)
	check.notNegative("min_camera_distance", c.MinCameraDistance)
	check.notNegative("collision_buffer", c.CollisionBuffer)
	check.positive("pull_forward_speed", c.PullForwardSpeed)
	check.positive("recovery_speed", c.RecoverySpeed)
	check.notNegative("transparency_start_distance", c.TransparencyStartDistance)
	check.notNegative("transparency_full_distance", c.TransparencyFullDistance)
	check.require(!(c.TransparencyFullDistance >= c.TransparencyStartDistance), "transparency_full_distance", "must be below transparency_start_distance")
	check.require(!(c.NearClipRadius >= c.TransparencyStartDistance), "near_clip_radius", "must be below transparency_start_distance")
	check.fraction("min_opacity", c.MinOpacity)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// CollisionAvoidanceState is a desired camera from any mode, and where the camera was.
type CollisionAvoidanceState struct {
	Pivot           mgl64.Vec3
	DesiredLocation mgl64.Vec3
	CurrentLocation mgl64.Vec3 // last tick's, carried along with the pivot: otherwise running reads as a longer arm
	Rotation        mgl64.Quat
	BaseModeType    string
	FOV             float64 // vertical, degrees
}

// Obstacle is something near the arm, as the caller's queries found it.
type Obstacle struct {
	ID                   int64
	Blocking             bool
	SupportsTransparency bool
	ClosestPoint         mgl64.Vec3
	DistanceFromPivot    float64 // metres along the arm
	Thickness            float64 // metres along the arm
	Opacity              float64 // at rest: feeding back the faded one would never recover
	StartsInside         bool
}

// Occluder is an obstacle that should fade.
type Occluder struct {
	ID            int64
	Distance      float64 // metres from the camera
	TargetOpacity float64
}

// CollisionAvoidanceEvaluation is the result of [EvaluateCollisionAvoidance]. If
// it is not Valid, its mode is inactive and its numbers are zero.
type CollisionAvoidanceEvaluation struct {
	Valid            bool
	DesiredDistance  float64 // metres from the pivot
	TargetDistance   float64 // what the obstacles allow
	AdjustedDistance float64 // where the camera has got to
	Pose             Pose
	Clipping         bool // something blocks the corridor
	Fading           bool
	Occluders        []Occluder // nearest first, then by id
	Mode             ModeSpec
	Issues           Issues // a valid evaluation may carry [NoClearCameraSpace]
}

// BuildMode exports the evaluation's mode, of the base mode's type, under a chosen
// id, priority and active flag. The mode of an invalid evaluation is never active.
func (e CollisionAvoidanceEvaluation) BuildMode(id string, priority int, active bool) ModeSpec {
	return e.Mode.exported(id, priority, active)
}
