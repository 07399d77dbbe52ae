package components

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

// MotionData is the world poses between which a simulated entity is drawn.
type MotionData struct {
	Previous, Current qcam.Pose // after the last two physics steps
	Drawn             qcam.Pose // what interpolation last wrote; a Transform that differs was moved by someone else
}

// Motion is added by the physics system to every [Character], [Body] and [Mover],
// and removed again once the entity has none of them.
var Motion = declare[MotionData]("Motion")

// BodyData makes an entity's [Collider] a prop that is pushed about on the
// ground plane, such as a crate. Its descendants' colliders count as part of it.
type BodyData struct {
	Mass float64 `tune:"-"` // kilograms, read once; with 0 the body only follows its Transform
	ID   uint64  `tune:"-"` // the cp body, set by the physics system
}

// Body needs a [Transform].
var Body = declare[BodyData]("Body")

// HingeData pins a [Body] at its origin, to swing about Y and close again.
type HingeData struct {
	Limit float64 `tune:"-"` // degrees each way, read once
	Open  float64 `tune:"-"` // degrees of yaw from closed, set by the physics system
}

// Hinge makes a door of a [Body].
var Hinge = declare[HingeData]("Hinge")

// MoverData carries an entity to and fro, easing to a stop at each end.
type MoverData struct {
	From, To mgl64.Vec3 `tune:"-"`                // in the world
	Seconds  float64    `range:"0.1,30" unit:"s"` // one way
	Pause    float64    `range:"0,10" unit:"s"`   // at each end
	Clock    float64    `tune:"-"`                // seconds into the round trip
}

// Mover needs a [Transform]. Characters ride it.
var Mover = declare[MoverData]("Mover")
