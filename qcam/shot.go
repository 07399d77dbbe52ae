package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Shot is what one stage of a camera hands to the next: a pose, a field of view
// and, for a camera on an arm, the point that the arm hangs from.
type Shot struct {
	Pose
	FOV      float64 // vertical, degrees
	Pivot    mgl64.Vec3
	HasPivot bool

	// OrthoHeight makes the lens orthographic: it is the metres that the picture spans
	// upright. Zero is perspective. FOV must still be valid, and is what a blend starts from.
	OrthoHeight float64

	dolly dollyZoom `save:"dolly"`
}

// ArmShot returns the shot that looks along angles from length metres behind pivot.
func ArmShot(pivot mgl64.Vec3, angles Angles, length, fov float64) Shot {
	eye := pivot.Sub(angles.Forward().Mul(length))
	return Shot{Pose: Pose{eye, angles.Rotation()}, FOV: fov, Pivot: pivot, HasPivot: true}
}

// ArmLength returns the distance from pivot to eye, or 0 without a pivot.
func (s Shot) ArmLength() float64 {
	if !s.HasPivot {
		return 0
	}
	return s.Position.Sub(s.Pivot).Len()
}

// moved returns the shot with its eye and pivot shifted together.
func (s Shot) moved(by mgl64.Vec3) Shot {
	s.Position, s.Pivot = s.Position.Add(by), s.Pivot.Add(by)
	return s
}

// Valid reports whether the shot can be drawn: every number is finite, the
// field of view lies strictly between 0 and 180, and OrthoHeight is not negative.
func (s Shot) Valid() bool {
	return s.Finite() && finiteVec(s.Pivot) && validFOV(s.FOV) && s.OrthoHeight >= 0 && finite(s.OrthoHeight)
}

func validFOV(fov float64) bool { return fov > 0 && fov < 180 }

// View is a shot with the rest of its lens: all that a renderer needs.
type View struct {
	Shot
	Aspect float64 // width over height
	Near   float64 // metres to the near plane

	// LeftHanded is set by a [Camera] whose [Space] is. The screen's right is then the pose's −X.
	LeftHanded bool
}

// Right returns the direction of the screen's right.
func (v View) Right() mgl64.Vec3 { return v.Pose.Right().Mul(v.mirror()) }

func (v View) mirror() float64 {
	if v.LeftHanded {
		return -1
	}
	return 1
}

// Matrices32 returns the view and projection matrices as most renderers take
// them: column-major float32, with OpenGL's clip space.
func (v View) Matrices32(far float64) (view, projection [16]float32) {
	exactView, exactProjection := v.ViewMatrix(), v.ProjectionMatrix(far)
	for i := range view {
		view[i], projection[i] = float32(exactView[i]), float32(exactProjection[i])
	}
	return view, projection
}

// ProjectionMatrix returns the OpenGL-style matrix of the view's lens, out to far metres.
func (v View) ProjectionMatrix(far float64) mgl64.Mat4 {
	aspect := v.Aspect * v.mirror()
	if v.perspective() {
		return mgl64.Perspective(mgl64.DegToRad(v.FOV), aspect, v.Near, far)
	}
	if half := v.OrthoHeight / 2; half > 0 {
		return mgl64.Ortho(-half*aspect, half*aspect, -half, half, v.Near, far)
	}
	dollied := v.Dollied()
	back := dollied.Near - v.Near
	return dollied.ProjectionMatrix(far + back).Mul4(mgl64.Translate3D(0, 0, -back))
}

// Project returns where a world point falls on screen: −1 to 1 from left to
// right and from bottom to top. It reports false for a point behind the near plane.
func (v View) Project(point mgl64.Vec3) (screen mgl64.Vec2, inFront bool) {
	local := v.ToLocal(point)
	depth := -local[2]
	if !(depth >= v.Near && depth > 0) {
		return mgl64.Vec2{}, false
	}
	halfHeight := v.halfHeight(depth)
	return mgl64.Vec2{local[0] / (halfHeight * v.Aspect * v.mirror()), local[1] / halfHeight}, true
}

// NearCorners returns the near-plane rectangle in the world, anticlockwise
// from the bottom left of the screen.
func (v View) NearCorners() [4]mgl64.Vec3 {
	y := v.halfHeight(v.Near)
	x := y * v.Aspect * v.mirror()
	return [4]mgl64.Vec3{
		v.ToWorld(mgl64.Vec3{-x, -y, -v.Near}), v.ToWorld(mgl64.Vec3{x, -y, -v.Near}),
		v.ToWorld(mgl64.Vec3{x, y, -v.Near}), v.ToWorld(mgl64.Vec3{-x, y, -v.Near}),
	}
}

// halfTangent is half the screen's height, one metre from the eye.
func halfTangent(fov float64) float64 { return math.Tan(mgl64.DegToRad(fov) / 2) }
