package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Pose is a place and an orientation. The zero Pose is the origin, unrotated.
type Pose struct {
	Position mgl64.Vec3 // metres
	Rotation mgl64.Quat // unit length; the zero quaternion counts as no rotation
}

// Forward returns the direction of view, which is −Z when unrotated.
func (p Pose) Forward() mgl64.Vec3 { return rotate(&p.Rotation, 1, 0, 0, -1) }

// Right returns the direction of the screen's right, +X when unrotated.
func (p Pose) Right() mgl64.Vec3 { return rotate(&p.Rotation, 1, 1, 0, 0) }

// Up returns the direction of the screen's top, +Y when unrotated.
func (p Pose) Up() mgl64.Vec3 { return rotate(&p.Rotation, 1, 0, 1, 0) }

// Angles returns the yaw and pitch of the view, without any roll. Looking
// straight up or down, the yaw is taken from the screen's right.
func (p Pose) Angles() Angles {
	forward := p.Forward()
	angles := AnglesToward(forward)
	if math.Hypot(forward[0], forward[2]) < 1e-6 {
		right := p.Right()
		angles.Yaw = mgl64.RadToDeg(math.Atan2(-right[2], right[0]))
	}
	return angles
}

// ToWorld takes a point from the pose's own frame into the world.
func (p Pose) ToWorld(local mgl64.Vec3) mgl64.Vec3 {
	v := rotate(&p.Rotation, 1, local[0], local[1], local[2])
	return mgl64.Vec3{v[0] + p.Position[0], v[1] + p.Position[1], v[2] + p.Position[2]}
}

// ToLocal takes a point from the world into the pose's own frame.
func (p Pose) ToLocal(world mgl64.Vec3) mgl64.Vec3 {
	return rotate(&p.Rotation, -1, world[0]-p.Position[0], world[1]-p.Position[1], world[2]-p.Position[2])
}

// Compose returns where a child stands that has the pose local relative to p.
func (p Pose) Compose(local Pose) Pose {
	return Pose{p.ToWorld(local.Position), unit(p.Rotation).Mul(unit(local.Rotation))}
}

// Relative undoes [Pose.Compose]: it returns world as seen from p.
func (p Pose) Relative(world Pose) Pose {
	return Pose{p.ToLocal(world.Position), unit(p.Rotation).Conjugate().Mul(unit(world.Rotation))}
}

// Finite reports whether the pose is free of NaN and infinity.
func (p Pose) Finite() bool { return finiteVec(p.Position) && finiteQuat(p.Rotation) }

// ViewMatrix returns the world-to-camera matrix.
func (p Pose) ViewMatrix() mgl64.Mat4 {
	back := p.Position.Mul(-1)
	return unit(p.Rotation).Conjugate().Mat4().Mul4(mgl64.Translate3D(back[0], back[1], back[2]))
}

// rotate turns a vector by q or, with a sense of −1, back again. It is
// mgl64's Quat.Rotate without the arrays, which makes it several times quicker.
func rotate(q *mgl64.Quat, sense, x, y, z float64) mgl64.Vec3 {
	a, b, c, w := q.V[0], q.V[1], q.V[2], sense*q.W
	i, j, k := 2*(b*z-c*y), 2*(c*x-a*z), 2*(a*y-b*x)
	return mgl64.Vec3{x + w*i + b*k - c*j, y + w*j + c*i - a*k, z + w*k + a*j - b*i}
}

// unit normalises q, and reads a zero or broken quaternion as no rotation.
func unit(q mgl64.Quat) mgl64.Quat {
	squared := q.Dot(q)
	switch {
	case math.Abs(squared-1) < 1e-12:
		return q
	case squared < tiny*tiny || !finite(squared):
		return mgl64.QuatIdent()
	}
	return q.Scale(1 / math.Sqrt(squared))
}

// Angles is a direction of view with a level horizon.
type Angles struct {
	Yaw   float64 // degrees; 0 looks along −Z and positive turns left
	Pitch float64 // degrees; negative looks down
}

// AnglesToward returns the angles that look along direction, which need not be
// of unit length. A vertical or zero direction has yaw 0.
func AnglesToward(direction mgl64.Vec3) Angles {
	flat := math.Hypot(direction[0], direction[2])
	angles := Angles{Pitch: mgl64.RadToDeg(math.Atan2(direction[1], flat))}
	if flat > 0 {
		angles.Yaw = mgl64.RadToDeg(math.Atan2(-direction[0], -direction[2]))
	}
	return angles
}

// Rotation returns the orientation with these angles and no roll.
func (a Angles) Rotation() mgl64.Quat {
	sinYaw, cosYaw := math.Sincos(mgl64.DegToRad(a.Yaw) / 2)
	sinPitch, cosPitch := math.Sincos(mgl64.DegToRad(a.Pitch) / 2)
	return mgl64.Quat{W: cosYaw * cosPitch, V: mgl64.Vec3{cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch}}
}

// Forward returns the unit direction of view.
func (a Angles) Forward() mgl64.Vec3 {
	sinYaw, cosYaw := math.Sincos(mgl64.DegToRad(a.Yaw))
	sinPitch, cosPitch := math.Sincos(mgl64.DegToRad(a.Pitch))
	return mgl64.Vec3{-sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch}
}

// Right returns the level unit direction to the right of the view.
func (a Angles) Right() mgl64.Vec3 {
	sinYaw, cosYaw := math.Sincos(mgl64.DegToRad(a.Yaw))
	return mgl64.Vec3{cosYaw, 0, -sinYaw}
}
