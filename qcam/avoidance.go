package qcam

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// noClearSpace is shared, so that a valid evaluation can warn without allocating.
var noClearSpace = Issues{{NoClearCameraSpace, "min_camera_distance", "is not clear of the scenery"}}

// EvaluateCollisionAvoidance pulls a desired camera forward of the obstacles
// that block it, over dt seconds, and says which others should fade. It is pure,
// and the order of obstacles does not matter. The result's Occluders overwrite
// lent, which may be nil; with room enough there, a valid evaluation allocates nothing.
func EvaluateCollisionAvoidance(
	c CollisionAvoidanceConfig, state CollisionAvoidanceState, obstacles []Obstacle, dt float64, lent []Occluder,
) CollisionAvoidanceEvaluation {
	arm := armState{state.Pivot, state.DesiredLocation, state.Rotation, state.FOV}
	check := checker{issues: c.Validate(), code: InvalidState}
	direction, length := arm.check(&check)
	check.place("current_location", state.CurrentLocation)
	check.obstacles(obstacles)
	check.deltaTime(dt)

	e := CollisionAvoidanceEvaluation{Occluders: lent[:0], Mode: ModeSpec{ID: CollisionAvoidanceModeID, Type: state.BaseModeType}, Issues: check.issues}
	if e.Issues != nil {
		return e
	}
	e.DesiredDistance = max(length, c.MinCameraDistance)
	corridor := Sweep{Origin: state.Pivot, Direction: direction, Length: e.DesiredDistance, Radius: c.ProbeRadius}
	free := math.Inf(1)
	for i := range obstacles {
		if o := &obstacles[i]; c.CollisionEnabled && o.Blocking && (o.StartsInside || o.within(corridor)) {
			free = min(free, freeLength(o.DistanceFromPivot, c.CollisionBuffer, o.StartsInside))
		}
	}
	if free <= c.MinCameraDistance {
		e.Issues = noClearSpace
	}
	e.TargetDistance, e.Clipping = clamp(free, c.MinCameraDistance, e.DesiredDistance), free < math.Inf(1)
	current := clamp(state.CurrentLocation.Sub(state.Pivot).Len(), c.MinCameraDistance, e.DesiredDistance)
	e.AdjustedDistance = clamp(e.TargetDistance, current-c.PullForwardSpeed*dt, current+c.RecoverySpeed*dt)
	e.Valid, e.Mode.Active, e.Mode.BlendTime = true, true, c.BlendTime
	e.Mode.Shot = arm.shot(direction, e.AdjustedDistance, c.AimAtPivot)
	e.Pose = e.Mode.Pose
	if c.TransparencyEnabled {
		e.Occluders = c.appendOccluders(e.Occluders, obstacles, corridor, e.AdjustedDistance)
	}
	e.Fading = len(e.Occluders) > 0
	return e
}

func (c *checker) obstacles(obstacles []Obstacle) {
	c.code, c.list = InvalidObstacle, "obstacles"
	for i := range obstacles {
		c.index = i
		c.vector("closest_point", obstacles[i].ClosestPoint)
		c.notNegative("distance_from_pivot", obstacles[i].DistanceFromPivot)
		c.notNegative("thickness", obstacles[i].Thickness)
		c.fraction("opacity", obstacles[i].Opacity)
	}
}

func (o *Obstacle) within(corridor Sweep) bool {
	const rounding = 1e-6 // a swept sphere's contact lies exactly one radius from its path
	along := clamp(o.ClosestPoint.Sub(corridor.Origin).Dot(corridor.Direction), 0, corridor.Length)
	return o.DistanceFromPivot <= corridor.Length && distance(o.ClosestPoint, corridor.At(along)) <= corridor.Radius+rounding
}

func (c *CollisionAvoidanceConfig) appendOccluders(list []Occluder, obstacles []Obstacle, corridor Sweep, adjusted float64) []Occluder {
	full, start := max(c.TransparencyFullDistance, c.NearClipRadius), c.TransparencyStartDistance
	for i := range obstacles {
		o := &obstacles[i]
		gap := distance(corridor.At(adjusted), o.ClosestPoint)
		if o.StartsInside || o.DistanceFromPivot <= adjusted && adjusted <= o.DistanceFromPivot+o.Thickness && o.within(corridor) {
			gap = 0
		}
		if o.SupportsTransparency && gap < start {
			list = append(list, Occluder{o.ID, gap, lerp(min(c.MinOpacity, o.Opacity), o.Opacity, clamp((gap-full)/(start-full), 0, 1))})
		}
	}
	slices.SortFunc(list, func(a, b Occluder) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), cmp.Compare(a.ID, b.ID), cmp.Compare(a.TargetOpacity, b.TargetOpacity))
	})
	return list
}

func distance(a, b mgl64.Vec3) float64 { return a.Sub(b).Len() }
