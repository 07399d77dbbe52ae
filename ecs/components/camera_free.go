//go:build !release

package components

import "github.com/quell-go/quell/qcam"

// FreeCameraData is the development camera that flies through everything.
type FreeCameraData struct {
	Config qcam.FlightConfig
	Flight qcam.Flight     `tune:"-"`
	Gate   qcam.FlightGate `tune:"-"`
	Keep   bool            `tune:"-"` // stay alive when deselected
}

// FreeCamera needs a [Camera]. It does not exist under -tags release.
var FreeCamera = declare[FreeCameraData]("FreeCamera")
