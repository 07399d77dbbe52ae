package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// SpringArmConfig tunes [EvaluateSpringArm].
type SpringArmConfig struct {
	MinArmLength     float64 `range:"0,10" unit:"m"`
	MaxArmLength     float64 `range:"0.1,20" unit:"m"`
	ProbeRadius      float64 `range:"0.01,1" unit:"m"` // for the caller's trace
	CollisionBuffer  float64 `range:"0,1" unit:"m"`    // kept back from a hit
	PullInSpeed      float64 `range:"0.1,100" unit:"m/s"`
	RecoverySpeed    float64 `range:"0.1,30" unit:"m/s"`
	CollisionEnabled bool
	SmoothRecovery   bool    // without it, full length returns at once
	AimAtPivot       bool    // without it, the state's rotation is kept
	BlendTime        float64 `range:"0,2" unit:"s"`
}

// DefaultSpringArmConfig returns the settings of the spring_arm profile.
func DefaultSpringArmConfig() SpringArmConfig {
	return SpringArmConfig{
		MinArmLength: 0.5, MaxArmLength: 8, ProbeRadius: 0.3, CollisionBuffer: 0.1, PullInSpeed: 30, RecoverySpeed: 4,
		CollisionEnabled: true, SmoothRecovery: true, AimAtPivot: true, BlendTime: 0.25,
	}
}

func (SpringArmConfig) defaults() SpringArmConfig { return DefaultSpringArmConfig() }

// Validate lists the fields that cannot be used.
func (c SpringArmConfig) Validate() Issues {
	check := configChecker()
	check.notNegative("min_arm_length", c.MinArmLength)
	check.positive("max_arm_length", c.MaxArmLength)
	check.require(!(c.MinArmLength > c.MaxArmLength), "min_arm_length", "must not be above max_arm_length")
	check.positive("probe_radius", c.ProbeRadius)
	check.notNegative("collision_buffer", c.CollisionBuffer)
	check.positive("pull_in_speed", c.PullInSpeed)
	check.positive("recovery_speed", c.RecoverySpeed)
	check.notNegative("blend_time", c.BlendTime)
	return check.issues
}

// SpringArmState is the camera's wish on this tick, and its length on the last.
type SpringArmState struct {
	Pivot            mgl64.Vec3
	DesiredLocation  mgl64.Vec3
	Rotation         mgl64.Quat
	CurrentArmLength float64 // last tick's AdjustedLength; 0 is a real length
	FOV              float64 // vertical, degrees
}

// TraceHit is one result of the caller's trace along the arm.
type TraceHit struct {
	Blocking    bool
	ImpactPoint mgl64.Vec3
	Distance    float64 // metres from the pivot
	Normal      mgl64.Vec3
	Penetrating bool // the trace began inside it
}

// SpringArmEvaluation is the result of [EvaluateSpringArm]. If it is not Valid,
// its mode is inactive and its numbers are zero.
type SpringArmEvaluation struct {
	Valid          bool
	DesiredLength  float64 // metres, within the config's limits
	TargetLength   float64 // what the hits allow
	AdjustedLength float64 // where the arm has got to
	Pose           Pose
	Colliding      bool
	Recovering     bool
	Mode           ModeSpec
	Issues         Issues
}

// BuildMode exports the evaluation's mode under a chosen id, priority and
// active flag. The mode of an invalid evaluation is never active.
func (e SpringArmEvaluation) BuildMode(id string, priority int, active bool) ModeSpec {
	return e.Mode.exported(id, priority, active)
}

// EvaluateSpringArm eases an arm toward the length that its hits allow, over dt
// seconds. It is pure, the order of hits does not matter, and a valid
// evaluation allocates nothing. Since it eases, it can pass through a wall.
func EvaluateSpringArm(c SpringArmConfig, state SpringArmState, hits []TraceHit, dt float64) SpringArmEvaluation {
	arm := armState{state.Pivot, state.DesiredLocation, state.Rotation, state.FOV}
	check := checker{issues: c.Validate(), code: InvalidState}
	direction, length := arm.check(&check)
	check.notNegative("current_arm_length", state.CurrentArmLength)
	free := math.Inf(1)
	check.code, check.list = InvalidTrace, "hits"
	for i, hit := range hits {
		check.index = i
		check.vector("impact_point", hit.ImpactPoint)
		check.notNegative("distance", hit.Distance)
		check.vector("normal", hit.Normal)
		if hit.Blocking && c.CollisionEnabled {
			free = min(free, freeLength(hit.Distance, c.CollisionBuffer, hit.Penetrating))
		}
	}
	check.deltaTime(dt)

	e := SpringArmEvaluation{Mode: ModeSpec{ID: SpringArmModeID, Type: ThirdPersonModeType}, Issues: check.issues}
	if e.Issues != nil {
		return e
	}
	e.DesiredLength = clamp(length, c.MinArmLength, c.MaxArmLength)
	e.TargetLength, e.Colliding = clamp(free, c.MinArmLength, e.DesiredLength), free < e.DesiredLength
	current := clamp(state.CurrentArmLength, c.MinArmLength, e.DesiredLength)
	e.Recovering = c.SmoothRecovery && current < e.TargetLength
	e.AdjustedLength = max(e.TargetLength, current-c.PullInSpeed*dt)
	if e.Recovering {
		e.AdjustedLength = min(e.TargetLength, current+c.RecoverySpeed*dt)
	}
	e.Valid, e.Mode.Active, e.Mode.BlendTime = true, true, c.BlendTime
	e.Mode.Shot = arm.shot(direction, e.AdjustedLength, c.AimAtPivot)
	e.Pose = e.Mode.Pose
	return e
}

func freeLength(distance, buffer float64, inside bool) float64 {
	if inside {
		return math.Inf(-1)
	}
	return distance - buffer
}
