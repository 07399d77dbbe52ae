package qcam

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// GuardConfig tunes [Guard].
type GuardConfig struct {
	Margin  float64 `range:"0.001,0.2" unit:"m"` // kept between the lens and the scenery
	MinNear float64 `range:"0.001,0.1" unit:"m"` // the closest that the near plane may come
}

// DefaultGuardConfig returns the settings of the guarded profile.
func DefaultGuardConfig() GuardConfig { return GuardConfig{Margin: 0.005, MinNear: 0.01} }

func (GuardConfig) defaults() GuardConfig { return DefaultGuardConfig() }

// Validate lists the fields that cannot be used.
func (c GuardConfig) Validate() Issues {
	check := configChecker()
	check.positive("margin", c.Margin)
	check.positive("min_near", c.MinNear)
	return check.issues
}

// Guarded is a view that has been through the guard.
type Guarded struct {
	View
	Issues Issues // nil if the guard's promises hold; [NoClearCameraSpace] if this is only the best that there is
}

// Valid reports whether the view can be drawn and no blocking issue came with it.
func (g Guarded) Valid() bool {
	return g.View.Valid() && !slices.ContainsFunc(g.Issues, func(i Issue) bool { return i.Code.blocks() })
}

var noClearPose = Issues{{NoClearCameraSpace, "view", "has no clear pose"}}

// sweepSkin, in metres, is how much narrower a sweep is than the one that ended
// where it starts, so that it does not begin in contact.
const sweepSkin = 0.001

// LensRadius returns the radius of the sphere about the eye that holds the eye
// and the near plane. An orthographic near plane is as large as the picture.
func (v View) LensRadius() float64 {
	if v.perspective() {
		return v.guardedRadius()
	}
	return math.Hypot(v.Near, v.halfHeight(v.Near)*math.Hypot(1, v.Aspect))
}

// guardedRadius is the LensRadius of the view's perspective lens. No room could hold
// an orthographic near plane, so that much of its middle is what is kept clear.
func (v View) guardedRadius() float64 {
	return v.Near * math.Hypot(1, halfTangent(v.FOV)*math.Hypot(1, v.Aspect))
}

func (c GuardConfig) check(view View, anchor mgl64.Vec3) Issues {
	check := checker{issues: c.Validate(), code: InvalidState}
	check.require(view.Valid(), "view", "must be finite, with a field of view between 0 and 180")
	check.positive("aspect", view.Aspect)
	check.positive("near", view.Near)
	check.vector("anchor", anchor)
	return check.issues
}

// Guard is the last step before a view is shown. It moves the view so that no
// collider touches its lens, and none cuts the way from anchor, a point inside
// the player, to the pivot and on to the eye. A view with no pivot hangs from the
// anchor. It never turns the view, and brings the near plane closer only where
// no spot on the arm is wide enough. It remembers nothing, so it can follow any
// other engine's camera. Invalid input comes back unchanged, with its issues.
// Of an orthographic near plane it keeps only the middle clear, as if the lens were perspective.
func Guard(c GuardConfig, view View, anchor mgl64.Vec3, scenery Scenery) Guarded {
	if issues := c.check(view, anchor); issues != nil {
		return Guarded{view, issues}
	}
	if !view.HasPivot {
		view.Pivot = anchor
	}
	wanted := view.guardedRadius() + c.Margin
	var issues Issues
	room := scenery.room(anchor, wanted+2*sweepSkin)
	if room <= 4*sweepSkin { // the player itself is in a wall
		issues, anchor = noClearPose, scenery.pushOut(anchor, wanted+2*sweepSkin)
		room = scenery.room(anchor, wanted+2*sweepSkin)
	}
	view.Shot = scenery.fitPivot(view.Shot, anchor, max(room-sweepSkin, sweepSkin))
	arm := SweepBetween(view.Pivot, view.Position, max(room-2*sweepSkin, 0))
	if length := scenery.reach(arm); length < arm.Length {
		view.Position, arm.Length = arm.At(length), length
	}
	if room >= wanted+2*sweepSkin { // the lens itself was swept
		return Guarded{view, issues}
	}
	view.Position = scenery.roomyPointOn(arm, wanted)
	guarded := c.narrowLens(view, scenery)
	if issues != nil {
		guarded.Issues = issues
	}
	return guarded
}

// GuardLens is [Guard] for a camera that follows nobody, such as a cutscene's:
// it only pushes the eye out of the scenery, and then brings the near plane closer.
func GuardLens(c GuardConfig, view View, scenery Scenery) Guarded {
	if issues := c.check(view, view.Position); issues != nil {
		return Guarded{view, issues}
	}
	view.Position = scenery.pushOut(view.Position, view.guardedRadius()+c.Margin)
	return c.narrowLens(view, scenery)
}

// narrowLens brings the near plane in until the lens fits where the eye is.
func (c GuardConfig) narrowLens(view View, scenery Scenery) Guarded {
	lens := view.guardedRadius()
	room := scenery.room(view.Position, lens+c.Margin)
	if room > lens {
		return Guarded{View: view}
	}
	const share = 0.98 // of the room, so that the lens does not quite touch
	near, least := view.Near*room*share/lens, min(c.MinNear, view.Near)
	view.Near = max(near, least)
	if near < least {
		return Guarded{view, noClearPose}
	}
	return Guarded{View: view}
}

// room returns the distance from a point to the scenery, up to most.
func (s Scenery) room(point mgl64.Vec3, most float64) float64 {
	if s.World != nil {
		if hit, ok := s.World.Closest(point, most, s.Filter); ok {
			return clamp(orZero(hit.Distance), 0, most)
		}
	}
	return most
}

// pushOut moves a point until it is radius from the scenery or, in a gap that
// is too narrow for that, toward the middle of the gap.
func (s Scenery) pushOut(point mgl64.Vec3, radius float64) mgl64.Vec3 {
	best, bestRoom := point, math.Inf(-1)
	for try := 0; try < 12 && s.World != nil; try++ {
		hit, ok := s.World.Closest(point, radius, s.Filter)
		if !ok {
			return point
		}
		if hit.Distance > bestRoom {
			best, bestRoom = point, hit.Distance
		}
		// Never farther than is known to be free, so that it crosses no thin wall.
		step := min(radius+sweepSkin-hit.Distance, max(hit.Distance, sweepSkin-hit.Distance))
		point = point.Add(hit.Normal.Mul(step))
		if !finiteVec(point) {
			break
		}
	}
	return best
}

// fitPivot stops a shot's pivot where a sphere from the anchor stops. The eye moves with it.
func (s Scenery) fitPivot(shot Shot, anchor mgl64.Vec3, radius float64) Shot {
	way := SweepBetween(anchor, shot.Pivot, radius)
	if length := s.reach(way); length < way.Length {
		shot.Position, shot.Pivot = shot.Position.Add(way.At(length).Sub(shot.Pivot)), way.At(length)
	}
	return shot
}

// roomyPointOn looks back along an arm for a point with radius of room. If it
// finds none, it returns the arm's end.
func (s Scenery) roomyPointOn(arm Sweep, radius float64) mgl64.Vec3 {
	for try, length := 0, arm.Length; try < 10; try++ {
		lacking := radius - s.room(arm.At(length), radius)
		if lacking <= 0 {
			return arm.At(length)
		}
		if length == 0 {
			break
		}
		length = max(length-(lacking+sweepSkin)*math.Exp2(float64(try)), 0)
	}
	return arm.At(arm.Length)
}
