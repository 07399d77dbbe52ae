package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

// avoid runs the collision-avoidance evaluator on the shot so far, and asks its occluders to fade.
func avoid(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		part := enabled(w, camera, components.Avoidance)
		if part == nil {
			withdraw(w, camera, qcam.CollisionAvoidanceModeID)
			return
		}
		c, s, dt := part.Config, scratchSpace.Of(w), easingTime(w, t, part.State.Started)
		corridor := qcam.SweepBetween(t.Shot.Pivot, t.Shot.Position, c.ProbeRadius)
		corridor.Length = max(corridor.Length, c.MinCameraDistance)
		state := qcam.CollisionAvoidanceState{
			Pivot: t.Shot.Pivot, DesiredLocation: t.Shot.Position, CurrentLocation: corridor.At(part.State.Length),
			Rotation: t.Shot.Rotation, BaseModeType: qcam.ThirdPersonModeType, FOV: t.Shot.FOV,
		}
		// Fading is measured from where the camera ends up, so find that first.
		t.Report.Hit = s.findInCorridor(w, t, corridor)
		e := qcam.EvaluateCollisionAvoidance(c, state, s.obstacles, dt, s.occluders)
		s.findNearEye(w, t, corridor, e.AdjustedDistance, c.TransparencyStartDistance)
		e = qcam.EvaluateCollisionAvoidance(c, state, s.obstacles, dt, e.Occluders)

		s.occluders, part.State = e.Occluders, components.EasedArm{Length: e.AdjustedDistance, Started: e.Valid}
		t.Report = components.ArmReport{
			Desired: e.DesiredDistance, Target: e.TargetDistance, Adjusted: e.AdjustedDistance, Radius: c.ProbeRadius, Hit: t.Report.Hit,
			Blocked: e.Clipping, Recovering: e.AdjustedDistance < e.TargetDistance, Fading: e.Fading, Issues: e.Issues,
		}
		submit(w, camera, e.BuildMode(qcam.CollisionAvoidanceModeID, AvoidancePriority, true))
		if !e.Valid {
			usable(w, "avoidance", e.Issues)
			return
		}
		t.Shot = e.Mode.Shot
		for _, occluder := range e.Occluders {
			if own := restingOpacity(w, donburi.Entity(occluder.ID)); own > 0 {
				requestFade(w, camera, donburi.Entity(occluder.ID), occluder.TargetOpacity/own)
			}
		}
	})
}

// findInCorridor lists what the probe meets, and returns the first thing that
// blocks. Sweeping back from the far end gives each one's thickness.
func (s *scratch) findInCorridor(w donburi.World, t *components.TrackingData, corridor qcam.Sweep) (blocker qcam.Hit) {
	world, everything := components.Collision.Of(w), qcam.Filter{Ignore: t.Scenery.Filter.Ignore}
	back := qcam.SweepBetween(corridor.At(corridor.Length), corridor.Origin, corridor.Radius)
	s.hits, s.exits = world.SweepAll(s.hits[:0], corridor, everything), world.SweepAll(s.exits[:0], back, everything)
	s.obstacles = s.obstacles[:0]
	for _, hit := range slices.Backward(s.hits) {
		o := obstacleOf(w, t, hit)
		o.DistanceFromPivot, o.StartsInside = hit.Distance, hit.StartedInside
		if i := slices.IndexFunc(s.exits, func(exit qcam.Hit) bool { return exit.Owner == hit.Owner }); i >= 0 {
			o.Thickness = max(corridor.Length-s.exits[i].Distance-hit.Distance, 0)
		}
		if s.obstacles = append(s.obstacles, o); o.Blocking {
			blocker = hit
		}
	}
	return blocker
}

// findNearEye adds what may fade within reach of the eye, by its nearest point to the eye.
func (s *scratch) findNearEye(w donburi.World, t *components.TrackingData, corridor qcam.Sweep, adjusted, reach float64) {
	eye := corridor.At(adjusted)
	s.hits = components.Collision.Of(w).Overlaps(s.hits[:0], eye, eye, reach, fadingFilter(t))
	for _, hit := range s.hits {
		if hit.StartedInside {
			hit.Point = eye
		}
		i := slices.IndexFunc(s.obstacles, func(o qcam.Obstacle) bool { return o.ID == int64(hit.Owner) })
		if i < 0 {
			o := obstacleOf(w, t, hit)
			o.Blocking, o.DistanceFromPivot = false, hit.Point.Sub(corridor.Origin).Len()
			s.obstacles = append(s.obstacles, o)
		} else if !s.obstacles[i].Blocking { // a blocker must keep its point inside the corridor
			s.obstacles[i].ClosestPoint = hit.Point
		}
	}
}

func obstacleOf(w donburi.World, t *components.TrackingData, hit qcam.Hit) qcam.Obstacle {
	entity := donburi.Entity(hit.Owner)
	o := qcam.Obstacle{ID: int64(hit.Owner), ClosestPoint: hit.Point, Opacity: restingOpacity(w, entity)}
	if collider := components.Get(w, entity, components.Collider); collider != nil {
		o.Blocking, o.SupportsTransparency = collider.Layers&t.Exclude == 0, collider.Layers&components.LayerFading != 0
	}
	return o
}

func restingOpacity(w donburi.World, entity donburi.Entity) float64 {
	if look := components.Get(w, entity, components.Appearance); look != nil && look.Transparency > 0 {
		return max(1-look.Transparency, 0)
	}
	return 1
}
