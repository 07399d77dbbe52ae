package qcam

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// oneBall is a world of one ball, 1 m in radius. Package collide imports this one, so it cannot be used here.
type oneBall struct{ centre mgl64.Vec3 }

func (b oneBall) SweepSphere(s Sweep, _ Filter) (Hit, bool) {
	to := b.centre.Sub(s.Origin)
	along := to.Dot(s.Direction)
	along -= math.Sqrt((1+s.Radius)*(1+s.Radius) - to.LenSqr() + along*along) // NaN if it misses
	normal := s.At(along).Sub(b.centre).Normalize()
	return Hit{Distance: along, Point: b.centre.Add(normal), Normal: normal}, along >= 0 && along <= s.Length
}

func (oneBall) Closest(mgl64.Vec3, float64, Filter) (Hit, bool) { return Hit{}, false }

func TestASmallQuickTurnSavesTheArmFromBeingCutShort(t *testing.T) {
	const dt = 1.0 / 60
	for aside, grazes := range map[mgl64.Vec2]bool{{1, 0}: true, {-1, 0}: true, {0, 1}: true, {0, -1}: true, {0, 0}: false} {
		c := NewAgileCamera()
		c.Orbit.Config.Pitch, c.Arm.Offset, c.Slim.Enabled = 0, mgl64.Vec3{0, ChestHeight, 0}, false
		c.Update(CameraInput{Aspect: 2}, Scenery{}, dt)

		// The ball arrives unforeseen, 4 m along the arm.
		c.Context.Scenery = Scenery{World: oneBall{mgl64.Vec3{aside[0], ChestHeight + aside[1], 4}}}
		d, p := &c.Detour.State, c.newPlan()
		d.move(&p, dt)
		if length, turn := d.zoom.length, d.swing.angle.Len(); length > 5.5 != grazes || turn > 10 {
			t.Errorf("with the ball %v aside, the arm turned by %.1f° and is %.2f m long", aside, turn, length)
		}
	}
}
