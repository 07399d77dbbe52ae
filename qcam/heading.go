package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Heading gives the yaw that walking is relative to, and keeps a held direction's
// meaning when the camera changes. The zero Heading is ready.
type Heading struct {
	source uint64     `save:"source"`
	yaw    float64    `save:"yaw"`    // the source's, on the last tick
	offset float64    `save:"offset"` // from that to the heading
	held   mgl64.Vec2 `save:"held"`
}

// Update returns the yaw for a tick's walking input. source names the camera
// that yaw comes from: 0 for the player's own orbit, and anything else for one
// that turns by itself, whose turning is not followed while a direction is held.
func (h *Heading) Update(source uint64, yaw float64, move mgl64.Vec2) float64 {
	const sameDirection = 0.5 // the cosine of 60°
	turn := wrapDegrees(orZero(yaw - h.yaw))
	switch {
	case !(move.Dot(h.held) > sameDirection*move.Len()*h.held.Len()):
		h.offset, h.held = 0, move
	case source != h.source || source != 0:
		h.offset = wrapDegrees(h.offset - turn)
	case turn*h.offset > 0: // the player is turning the view to match
		h.offset = approach(h.offset, 0, math.Abs(turn))
	}
	h.source, h.yaw = source, yaw
	return yaw + h.offset
}
