package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

const (
	airControl   = 0.5  // share of the acceleration that is left in the air
	lateJump     = 0.1  // seconds after leaving a ledge in which a jump still counts
	knockHalving = 0.12 // seconds
)

// Steer turns an intent into velocity for a step of dt seconds, which begins
// into seconds after the intent was set. It returns the yaw that the character
// has turned to from yaw, in degrees.
func (w *Walker) Steer(intent *components.IntentData, yaw, into, dt float64) float64 {
	c, s := &w.Config, w.State
	wanted := qcam.Angles{Yaw: intent.Turn * into}.Rotation().Rotate(mgl64.Vec3{intent.Move[0], 0, intent.Move[2]})
	if w.Floating {
		wanted[1] = intent.Move[1]
	}
	if length := wanted.Len(); !(length < math.MaxFloat64) {
		wanted = mgl64.Vec3{}
	} else if intent.Run {
		wanted = wanted.Mul(c.RunSpeed / max(length, 1))
	} else {
		wanted = wanted.Mul(c.WalkSpeed / max(length, 1))
	}
	facing := w.inPlane(mgl64.Vec3{wanted[0], 0, wanted[2]})
	if intent.Strafe {
		facing = mgl64.Vec3{intent.Focus[0] - w.Feet[0], 0, intent.Focus[2] - w.Feet[2]}
	}
	if intent.Circle {
		wanted = circle(wanted, facing, dt).Add(up.Mul(wanted[1]))
	}
	wanted = w.inPlane(wanted)

	limit := c.Acceleration * dt
	if s.Grounded || w.Floating {
		s.AirTime, s.GroundTime = 0, min(s.GroundTime+dt, 1)
	} else {
		s.AirTime, s.GroundTime, limit = s.AirTime+dt, 0, limit*airControl
	}
	if !w.Floating {
		wanted[1] = s.Velocity[1]
	}
	change := wanted.Sub(s.Velocity)
	if length := change.Len(); length > limit {
		s.Velocity = s.Velocity.Add(change.Mul(limit / length))
	} else {
		s.Velocity = wanted
	}
	s.Knock = s.Knock.Mul(math.Exp2(-dt / knockHalving))
	if !(s.Knock.Len() > 0.05) {
		s.Knock = mgl64.Vec3{}
	}

	if intent.Jump > 0 && s.AirTime <= lateJump && !w.Floating {
		s.Velocity[1], intent.Jump = c.JumpSpeed, 0
		w.leaveGround()
	}
	intent.Jump = max(intent.Jump-dt, 0)

	if !(facing.Len() > 0.01) {
		return yaw
	}
	turn := math.Remainder(qcam.AnglesToward(facing).Yaw-yaw, 360)
	return yaw + mgl64.Clamp(turn, -c.TurnSpeed*dt, c.TurnSpeed*dt)
}

// circle turns a velocity to face a point that lies toward. Its sideways part
// follows the chord of the circle, since the tangent would spiral outward.
func circle(velocity, toward mgl64.Vec3, dt float64) mgl64.Vec3 {
	heading := qcam.Angles{Yaw: qcam.AnglesToward(toward).Yaw}
	inward := mgl64.Clamp(velocity[0]*dt/(2*max(toward.Len(), 1e-3)), -0.5, 0.5) // the sine of half the step's arc
	return heading.Right().Mul(velocity[0] * math.Sqrt(1-inward*inward)).Add(heading.Forward().Mul(velocity[0]*inward - velocity[2]))
}
