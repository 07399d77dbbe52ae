package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// flatness is 0 for a perspective lens and 1 for an orthographic one, and between them in a blend.
func (s *Shot) flatness() float64 {
	if s.OrthoHeight > 0 {
		return 1
	}
	return s.dolly.flatness
}

// pictureShift returns the move that keeps the edges of an orthographic picture in a box.
// The chest stays on screen. The box's axis that the view looks along is left free.
func (c *Camera) pictureShift(b *bounds, chest, arm mgl64.Vec3, room float64) (shift mgl64.Vec3) {
	const downward, nearTie = 1.8, 0.15 // from 30° down, the picture is of the ground; near a tie, axes share
	shot := &c.Context.Shot
	halfHeight := shot.halfHeight(arm.Len())
	half := mgl64.Vec2{halfHeight * c.Context.View.Aspect, halfHeight}
	feet, total := chest.Sub(worldUp.Mul(c.Context.AnchorHeight)), 0.0
	var facing mgl64.Vec3
	for i, axis := range b.axes {
		facing[i] = math.Abs(shot.Forward().Dot(axis)) * lerp(1, downward, math.Abs(axis[1]))
	}
	for i := range facing {
		if weight := smoothstep(1 + (facing[i]-max(facing[0], facing[1], facing[2]))/nearTie); weight > 0 {
			shift, total = shift.Add(b.edgesIn(i, Pose{chest.Add(arm), shot.Rotation}, half, feet).Mul(weight)), total+weight
		}
	}
	shift = shift.Mul(1 / total)
	for i, way := range [...]mgl64.Vec3{shot.Right(), shot.Up()} {
		shift = shift.Sub(way.Mul(beyond(arm.Add(shift).Dot(way), max(half[i]-room, 0))))
	}
	return shift
}

// edgesIn returns the move that brings a picture into the box, as it falls on the plane through
// a point and across one axis. A picture that is wider than the box is centred on it.
func (b *bounds) edgesIn(depthAxis int, eye Pose, half mgl64.Vec2, point mgl64.Vec3) (shift mgl64.Vec3) {
	forward, normal := eye.Forward(), b.axes[depthAxis]
	onPlane := func(v mgl64.Vec3) mgl64.Vec3 { return v.Sub(forward.Mul(v.Dot(normal) / forward.Dot(normal))) }
	middle, right, up := point.Add(onPlane(eye.Position.Sub(point))), onPlane(eye.Right()), onPlane(eye.Up())
	for i, axis := range b.axes {
		if i != depthAxis {
			reach := half[0]*math.Abs(right.Dot(axis)) + half[1]*math.Abs(up.Dot(axis))
			shift = shift.Sub(axis.Mul(beyond(middle.Sub(b.centre).Dot(axis), max(b.half[i]-reach, 0))))
		}
	}
	return shift
}

// slidingShare returns the most of an arm with which the chest stays on screen, once the eye has slid into the box.
func (c *Camera) slidingShare(b *bounds, chest, arm mgl64.Vec3, room float64) float64 {
	const window, halvings = 0.9, 16 // a share of the screen
	view := c.withLens(c.Context.Shot)
	shows := func(share float64) bool {
		view.Position = chest.Add(b.fitted(chest, arm.Mul(share), room))
		at, inFront := view.Project(chest)
		return inFront && max(math.Abs(at[0]), math.Abs(at[1])) <= window
	}
	if shows(1) {
		return 1
	}
	low, high := b.share(chest, arm, room), 1.0
	for range halvings {
		if middle := (low + high) / 2; shows(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
