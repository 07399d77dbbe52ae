package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The ids and type under which the evaluators export their modes.
const (
	SpringArmModeID          = "camera.third_person.spring_arm"
	CollisionAvoidanceModeID = "camera.collision_avoidance"
	ThirdPersonModeType      = "third_person"
)

// ModeSpec is a mode: a shot with a priority. A [Manager] shows the highest active one.
type ModeSpec struct {
	ID       string
	Type     string // a label of the caller's; the manager does not read it
	Priority int
	Active   bool
	Shot
	BlendTime float64 // seconds that it takes over in; 0 cuts
	Curve     Curve   // of that blend

	// How a [Camera] treats the mode. The zero values suit an orbit round the target.
	Guarding Guarding
	Walking  Walking
	Steady   bool // the eye does not swing with the player, so it yields only to what blocks it now
	Agile    bool // the eye may detour round the target, and the view may turn to keep it in frame
}

// Guarding is how a [Camera] keeps a mode's shot out of the scenery.
type Guarding uint8

// The ways to be guarded.
const (
	GuardFromTarget Guarding = iota // pulled in until no wall is between it and the target
	GuardLensOnly                   // it stays where it is, unless its lens would clip
	Unguarded                       // it is shown exactly as submitted
)

// Walking is what forward means to the player under a mode.
type Walking uint8

// The meanings of forward.
const (
	WalkByOrbit Walking = iota // the yaw that the player has chosen
	WalkAiming                 // the same, and the target faces that way
	WalkByView                 // the mode's own yaw
	WalkHeld                   // the mode's own yaw when a direction was first held, until it is released
)

// agility is 1 for a mode that may detour, and otherwise 0.
func (m *ModeSpec) agility() float64 {
	if m.Agile && m.Guarding == GuardFromTarget {
		return 1
	}
	return 0
}

// freedom is 0 for a mode that is tied to the target, and otherwise 1.
func (m *ModeSpec) freedom() float64 {
	if m.Guarding == GuardFromTarget {
		return 0
	}
	return 1
}

// distant is 1 for a mode that hangs from a pivot and is not tied to the target, such as a view from above, and otherwise 0.
func (m *ModeSpec) distant() float64 {
	if m.HasPivot {
		return m.freedom()
	}
	return 0
}

// exported returns the mode under another id and priority. An inactive mode stays inactive.
func (m ModeSpec) exported(id string, priority int, active bool) ModeSpec {
	m.ID, m.Priority, m.Active = id, priority, m.Active && active
	return m
}

// armState is what the two evaluators' states have in common.
type armState struct {
	pivot, desired mgl64.Vec3
	rotation       mgl64.Quat
	fov            float64
}

// check reports the state's faults, and returns the arm's direction and length.
// Coordinates are capped so that nothing that follows can overflow.
func (s armState) check(c *checker) (direction mgl64.Vec3, length float64) {
	c.place("pivot", s.pivot)
	c.place("desired_location", s.desired)
	direction, length = split(s.desired.Sub(s.pivot))
	c.require(!(length <= tiny), "desired_location", "must be more than 1e-9 m from the pivot")
	c.require(finiteQuat(s.rotation), "rotation", "must be four finite numbers")
	c.fov("fov", s.fov)
	return direction, length
}

func (c *checker) place(field string, v mgl64.Vec3) {
	const farthest = 1e150 // its square is still finite
	c.require(max(math.Abs(v[0]), math.Abs(v[1]), math.Abs(v[2])) <= farthest, field, "must be three finite numbers")
}

// shot puts the eye length metres along the arm.
func (s armState) shot(direction mgl64.Vec3, length float64, aim bool) Shot {
	pose := Pose{s.pivot.Add(direction.Mul(length)), unit(s.rotation)}
	if aim {
		angles := AnglesToward(direction.Mul(-1))
		if math.Hypot(direction[0], direction[2]) < tiny { // straight above or below: keep the heading
			angles.Yaw = pose.Angles().Yaw
		}
		pose.Rotation = angles.Rotation()
	}
	return Shot{Pose: pose, FOV: s.fov, Pivot: s.pivot, HasPivot: true}
}

func (c *checker) deltaTime(dt float64) {
	c.code, c.list = InvalidDeltaTime, ""
	c.notNegative("dt", dt)
}
