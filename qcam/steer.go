package qcam

import "github.com/go-gl/mathgl/mgl64"

// Steering is what the walking stick means under the shot on screen, in the camera's Space.
type Steering struct {
	Move mgl64.Vec3 // level; of length 1 at full tilt
	Turn float64    // °/s at which this tick's look input turns Move to the left

	Strafe bool // the target should face Focus, rather than the way that it moves
	Circle bool // Focus is the locked enemy: forward closes in, and sideways goes round it
	Focus  mgl64.Vec3
}

// Steer turns the walking stick, right and forward, into a direction. Call it
// once a tick, before the target moves and before [Camera.Update]. Of the input
// it reads the feet, the look controls and the enemies.
func (c *Camera) Steer(stick mgl64.Vec2, in CameraInput, dt float64) Steering {
	const aimDistance = 1e4 // metres to the point that an aiming target faces
	c.start(in.Up)
	var s Steering
	if _, held := c.Playing(); held {
		return s
	}
	heading, feet, yaw := &c.Context.Heading, c.frame.pointIn(in.Feet), c.Orbit.State.Yaw
	mode, _ := c.Manager.Winner()
	switch enemy, locked := c.lockedEnemy(in.Enemies); {
	case locked:
		s.Strafe, s.Circle, s.Focus = true, true, c.frame.pointOut(enemy.Position)
		yaw, *heading = AnglesToward(enemy.Position.Sub(feet)).Yaw, Heading{}
	case mode.Walking == WalkHeld:
		yaw = heading.Update(1, mode.Angles().Yaw, stick)
	case mode.Walking == WalkByView:
		yaw = mode.Angles().Yaw
	default:
		if mode.Walking == WalkAiming {
			s.Strafe, s.Focus = true, c.frame.pointOut(feet.Add(Angles{Yaw: yaw}.Forward().Mul(aimDistance)))
		}
		if turned, _ := c.turnedOrbit(&in, dt); dt > 0 {
			s.Turn = wrapDegrees(turned.Yaw-yaw) / dt
		}
		yaw = heading.Update(0, yaw, stick)
	}
	facing := Angles{Yaw: yaw}
	s.Move = c.frame.directionOut(facing.Right().Mul(stick[0]).Add(facing.Forward().Mul(stick[1])))
	return s
}
