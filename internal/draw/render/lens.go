package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

const (
	farthestNearness = 1.0 / (2 * far) // common.kage's 1/Far
	depthSteps       = 1020            // common.kage's Steps
	usualOctaves     = 17.7            // of nearness, from that to a perspective lens's nearest near plane
	floorReach       = 200             // metres behind a parallel lens's eye, up to which floors are drawn
)

// lens is a perspective or an orthographic projection, or a blend between them. At a depth d, a
// metre is focal/w pixels, where w is w0 + w1·d. What the depth passes keep is a point's nearness,
// (n0 + n1·d)/w, which is linear on the screen across any face. In perspective, w is d and nearness is 1/w.
type lens struct {
	focal   float64
	w0, w1  float64
	n0, n1  float64
	cross   float64 // n0·w1 − n1·w0
	ceiling float64 // the greatest nearness
	octaves float64 // that nearness spans

	apex     mgl64.Vec3 // where the rays meet, in the world; for parallel ones, so far back that it makes no difference
	flat     float64    // 0 in perspective, and 1 if the rays are parallel
	nearest  float64    // the least depth that is drawn
	farthest float64    // the depth at which polygons are cut; in perspective none is, since nearness stays positive
	floor    mgl64.Vec4 // a plane in view space; what lies wholly under it is drawn from nearest on, and the rest from the near plane
}

func lensFor(view qcam.View, centreY float64) lens {
	const farthestApex = 1e7 // metres
	atEye, perMetre := view.Spread()
	if atEye == 0 {
		return lens{
			focal: centreY / perMetre, w1: 1, n0: 1, cross: 1, ceiling: 1 / view.Near, octaves: usualOctaves,
			apex: view.Position, nearest: view.Near, farthest: math.Inf(1),
		}
	}
	back := min(atEye/perMetre, farthestApex)
	l := lens{focal: centreY, w0: atEye, w1: perMetre, apex: view.Position.Sub(view.Forward().Mul(back)), nearest: view.Near, farthest: far}
	l.flat = atEye / (atEye + perMetre*max(view.ArmLength(), 1))
	// The lower edge of so large a near plane is often under the ground, and would cut it off. A view
	// that looks down can show what is behind the eye and lower than the pivot, since that hides little.
	if view.HasPivot && view.Forward()[1] < 0 {
		up := view.Rotation.Conjugate().Rotate(mgl64.Vec3{0, 1, 0})
		l.nearest, l.floor = view.Near-min(0.9*back, floorReach), up.Vec4(view.Position[1]-view.Pivot[1])
	}
	l.n1 = -farthestNearness * l.w(far) / far
	l.n0 = -2 * far * l.n1
	l.cross = l.n0*l.w1 - l.n1*l.w0
	l.ceiling = l.nearness(l.nearest)
	l.octaves = max(math.Log2(l.ceiling/farthestNearness), 1) * 1.01
	return l
}

func (l *lens) w(depth float64) float64 { return l.w0 + l.w1*depth }

func (l *lens) nearness(depth float64) float64 { return (l.n0 + l.n1*depth) / l.w(depth) }

// rayThrough returns the direction, away from the eye and of any length, of the ray through a point in view space.
func (l *lens) rayThrough(at point) point { return point{at.x * l.w1, at.y * l.w1, at.z*l.w1 - l.w0} }

// onFloor reports whether a polygon in view space may be drawn behind the near plane.
func (l *lens) onFloor(corners []point) bool {
	for _, c := range corners {
		if c.x*l.floor[0]+c.y*l.floor[1]+c.z*l.floor[2]+l.floor[3] >= 0 {
			return false
		}
	}
	return true
}

// focus returns the point round which the shadow map lies.
func (l *lens) focus(view qcam.View, feet mgl64.Vec3) mgl64.Vec3 {
	if view.HasPivot {
		return view.Pivot
	}
	const deepest = shadowDepth / 4 // metres, so that the ground stays within the map's depth if there is no player
	return view.Position.Add(view.Forward().Mul(l.flat * min(depthOf(view, feet), deepest)))
}

func depthOf(view qcam.View, at mgl64.Vec3) float64 {
	return max(at.Sub(view.Position).Dot(view.Forward()), 0)
}

// setUniforms tells the shaders how to get from a nearness back to 1/w and a depth.
// How far back a parallel lens's eye stands is arbitrary, so its fog begins at the player.
func (l *lens) setUniforms(u map[string]any, view qcam.View, feet mgl64.Vec3) {
	u["StepsPerOctave"], u["PerFocal"] = depthSteps/l.octaves, 1/l.focal
	u["Lens"] = []float64{l.w1 / l.cross, -l.n1 / l.cross, -l.w0 / l.cross, l.n0 / l.cross}
	u["Tilt"] = l.cross / l.focal
	u["Flat"], u["Ahead"], u["FogShift"] = l.flat, view.Forward().Mul(l.flat), l.flat*depthOf(view, feet)
}
