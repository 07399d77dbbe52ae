package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Confiner is a box that keeps the eye in while the target's chest is in, in the caller's Space.
type Confiner struct {
	Pose            // of its centre; the zero Rotation is no turn
	Size mgl64.Vec3 // along its own axes, each above 0
}

func (c *Confiner) valid() bool {
	return c.Finite() && finite(c.Position.LenSqr()+c.Size.LenSqr()) && min(c.Size[0], c.Size[1], c.Size[2]) > 0
}

// bounds is a confiner in the parts' space.
type bounds struct {
	centre mgl64.Vec3    `save:"centre"`
	axes   [3]mgl64.Vec3 `save:"axes"`
	half   mgl64.Vec3    `save:"half"` // metres along each axis
}

func (f *frame) boundsIn(c *Confiner) bounds {
	b := bounds{centre: f.pointIn(c.Position), half: c.Size.Mul(f.lengthIn(0.5))}
	for i, axis := range [...]mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} {
		b.axes[i] = f.directionIn(unit(c.Rotation).Rotate(axis))
	}
	return b
}

func (b *bounds) holds(point mgl64.Vec3) bool {
	for i, axis := range b.axes {
		if math.Abs(point.Sub(b.centre).Dot(axis)) > b.half[i]+tiny {
			return false
		}
	}
	return true
}

// apart returns how many metres one box would have to move, turn or grow to become another.
func (b *bounds) apart(other *bounds) float64 {
	sum := distance(b.centre, other.centre)
	for i := range b.axes {
		sum += distance(b.axes[i].Mul(b.half[i]), other.axes[i].Mul(other.half[i]))
	}
	return sum
}

// span returns how far the eye may go from the chest along an axis, back and
// forth. It is at least room each way, so that a face never comes between them.
func (b *bounds) span(axis int, chest mgl64.Vec3, room float64) (low, high float64) {
	const inset = 0.02 // metres, for the guard to move the eye in
	middle, half := b.centre.Sub(chest).Dot(b.axes[axis]), b.half[axis]-inset
	return min(middle-half, -room), max(middle+half, room)
}

// share returns how much of an arm from the chest fits, from 0 to 1.
func (b *bounds) share(chest, arm mgl64.Vec3, room float64) float64 {
	share := 1.0
	for i, axis := range b.axes {
		low, high := b.span(i, chest, room)
		if along := arm.Dot(axis); along < low || along > high {
			share = min(share, clamp(along, low, high)/along)
		}
	}
	return share
}

// fitted returns the arm from the chest that fits, and ends nearest to where another does.
func (b *bounds) fitted(chest, arm mgl64.Vec3, room float64) mgl64.Vec3 {
	for i, axis := range b.axes {
		low, high := b.span(i, chest, room)
		along := arm.Dot(axis)
		arm = arm.Add(axis.Mul(clamp(along, low, high) - along))
	}
	return arm
}
