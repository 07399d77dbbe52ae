package qcam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// widthFactor multiplies the tangent of each field of view, to suit the view's shape. It is 1
// in a window from 4:3 to 32:9. Being a factor, it leaves zooming its effect.
func (c *Camera) widthFactor() float64 {
	const narrowest, narrowestSplit, widestSplit = 52, 72, 110 // degrees across, at the profile's field of view
	x, config := &c.Context, &c.Orbit.Config
	usual := halfTangent(clamp(config.FOV, config.MinFOV, config.MaxFOV))
	width := usual * x.View.Aspect
	switch {
	case !(width > 0):
		return 1
	case x.Input.Split:
		return clamp(width, halfTangent(narrowestSplit), halfTangent(widestSplit)) / width
	case x.View.Aspect < 4.0/3:
		return max(width, min(halfTangent(narrowest), usual*4/3)) / width
	}
	return min(32.0/9/x.View.Aspect+tiny, 1)
}

// fitted returns a field of view as it is shown in a view of this shape.
func (c *Camera) fitted(fov float64) float64 {
	factor := c.widthFactor()
	if factor == 1 || !validFOV(fov) {
		return fov
	}
	return min(fovOf(halfTangent(fov)*factor), max(fov, widestFOV))
}

// withinSplit narrows a split view that speed, a wall or the wheel has widened too far.
func (x *Context) withinSplit(fov float64) float64 {
	const widest = 114.5 // degrees across
	if !x.Input.Split {
		return fov
	}
	return min(fov, fovOf(halfTangent(widest)/x.View.Aspect))
}

// withinWidth shortens a side offset that would put the target off a narrow screen.
func (x *Context) withinWidth(offset float64, shot Shot) float64 {
	const share = 0.6 // of the way to the edge
	if x.View.Aspect >= 1 {
		return offset
	}
	return min(offset, share*shot.ArmLength()*halfTangent(shot.FOV)*x.View.Aspect)
}

// fovOf undoes [halfTangent].
func fovOf(tangent float64) float64 { return mgl64.RadToDeg(2 * math.Atan(tangent)) }
