//go:build release

package overlay

import (
	"github.com/quell-go/quell/qcam"
)

// A release build has no development tools to draw.
type tools struct{}

func (o *Overlay) drawToolNames([]qcam.View) {}
func (o *Overlay) drawToolLines([]qcam.View) {}
func (o *Overlay) drawInspector()            {}
func (o *Overlay) notePlot()                 { _ = o.tools }
func (o *Overlay) drawPlot()                 {}

func (o *Overlay) inspectorIsOpen() bool { return false }

// otherCameraName is what a camera that tracks nothing is called.
const otherCameraName = "Camera"
