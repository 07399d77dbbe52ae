package audit

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// Metres from the chest, for a player of the default size.
const (
	headAbove = 0.4
	sideApart = 0.3
)

// playerSize is 1 for a player of the default size.
func playerSize(t *components.TrackingData) float64 {
	return (t.Chest()[1] - t.Feet[1]) / qcam.ChestHeight
}

// sightPoints returns the ends of the four sight lines: the chest, the head, and a point to either side.
func sightPoints(view qcam.View, t *components.TrackingData) [4]mgl64.Vec3 {
	chest, size := t.Chest(), playerSize(t)
	side := view.Right().Mul(sideApart * size)
	return [4]mgl64.Vec3{chest, chest.Add(mgl64.Vec3{0, headAbove * size, 0}), chest.Add(side), chest.Sub(side)}
}
