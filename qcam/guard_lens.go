package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ball is a sphere that holds a lens.
type ball struct {
	offset mgl64.Vec3 // from the eye to its centre
	radius float64
}

// lensBall returns the smallest sphere that holds the pyramid from the eye to the
// near plane, as the view will be turned. It lies ahead of the eye, so an eye can back
// close to a wall. For a mode that does not detour it is the sphere about the eye.
func (c *Camera) lensBall(view View) ball {
	corner := view.Near * halfTangent(view.FOV) * math.Hypot(1, view.Aspect) // metres from the middle of the near plane
	ahead := c.Manager.agility * min(view.Near, (view.Near+corner*corner/view.Near)/2)
	return ball{Pose{Rotation: c.turnedInFrame(view.Pose)}.Forward().Mul(ahead), math.Hypot(view.Near-ahead, corner)}
}

// pushOut moves an eye until its lens is clear by a margin.
func (b ball) pushOut(scenery Scenery, eye mgl64.Vec3, margin float64) mgl64.Vec3 {
	centre := eye.Add(b.offset)
	return eye.Add(scenery.pushOut(centre, b.radius+margin).Sub(centre))
}

// fitLens brings the near plane in, unless the lens fits where the eye is.
func (c *Camera) fitLens(view View) Guarded {
	lens, scenery := c.lensBall(view), c.Context.Scenery
	if scenery.room(view.Position.Add(lens.offset), lens.radius+sweepSkin) > lens.radius {
		return Guarded{View: view}
	}
	return c.Guard.Config.narrowLens(view, scenery)
}
