//go:build release

package overlay

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/qcam"
)

// A release build has no development tools to draw.
type tools struct{}

func (o *Overlay) drawTools([]qcam.View) { _ = o.tools }

func (o *Overlay) drawToolLines([]qcam.View) {}
func (o *Overlay) drawToolNames([]qcam.View) {}

// Observe does nothing: there is no plot to feed.
func (o *Overlay) Observe(donburi.World) {}

func (o *Overlay) inspectorIsOpen() bool { return false }

// otherCameraName is what a camera that tracks nothing is called.
const otherCameraName = "Camera"
