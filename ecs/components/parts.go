package components

import "github.com/quell-go/quell/qcam"

// Part is one step of a tracking camera, with its settings apart from its
// state. A profile sets Enabled and Config; each acts at once if changed.
type Part[C, S any] struct {
	Enabled bool
	Config  C
	State   S `tune:"-"`
}

// OrbitData is the direction and zoom that the player has chosen.
type OrbitData struct {
	Config qcam.OrbitConfig
	State  qcam.Orbit `tune:"-"`
}

// The parts that every tracking camera has.
var (
	Orbit = declare[OrbitData]("Orbit")
	Arm   = declare[qcam.ArmConfig]("Arm")
)
