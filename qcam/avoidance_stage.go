package qcam

import "slices"

// avoid runs the collision-avoidance evaluator on the shot so far, and fades its occluders.
func avoid(c *Camera) {
	if !Active(c, "avoidance", &c.Avoidance) {
		c.Manager.Remove(CollisionAvoidanceModeID)
		return
	}
	x, config, eased := &c.Context, c.Avoidance.Config, &c.Avoidance.State
	corridor := SweepBetween(x.Shot.Pivot, x.Shot.Position, config.ProbeRadius)
	corridor.Length = max(corridor.Length, config.MinCameraDistance)
	state := CollisionAvoidanceState{
		Pivot: x.Shot.Pivot, DesiredLocation: x.Shot.Position, CurrentLocation: corridor.At(eased.Length),
		Rotation: x.Shot.Rotation, BaseModeType: ThirdPersonModeType, FOV: x.Shot.FOV,
	}
	var obstacleSpace [len(c.listing.occluders)]Obstacle
	dt := x.easingTime(eased.Started)

	// Fading is measured from where the camera ends up, so find that first.
	obstacles, blocker := c.appendInCorridor(obstacleSpace[:0], corridor)
	adjusted := EvaluateCollisionAvoidance(config, state, obstacles, dt, c.listing.occluders[:]).AdjustedDistance
	obstacles = c.appendNearEye(obstacles, corridor, adjusted)
	e := EvaluateCollisionAvoidance(config, state, obstacles, dt, c.listing.occluders[:])

	*eased = EasedArm{Length: e.AdjustedDistance, Started: e.Valid}
	x.Report = ArmReport{
		Desired: e.DesiredDistance, Target: e.TargetDistance, Adjusted: e.AdjustedDistance, Radius: config.ProbeRadius, Hit: blocker,
		Blocked: e.Clipping, Recovering: e.AdjustedDistance < e.TargetDistance, Fading: e.Fading, Issues: e.Issues,
	}
	c.submit(e.BuildMode(CollisionAvoidanceModeID, AvoidancePriority, true))
	if !e.Valid {
		x.usable("avoidance", e.Issues)
		return
	}
	x.Shot = e.Mode.Shot
	for _, occluder := range e.Occluders {
		c.fades.ask(uint64(occluder.ID), occluder.TargetOpacity/x.Input.Level.opacity(uint64(occluder.ID)))
	}
}

// appendInCorridor lists the first thing that blocks the probe, and all that may
// fade. Sweeping back from the far end gives each one's thickness.
func (c *Camera) appendInCorridor(list []Obstacle, corridor Sweep) ([]Obstacle, Hit) {
	x := &c.Context
	blocker, blocked := x.Scenery.Sweep(corridor)
	if blocked {
		list = append(list, c.obstacleOf(blocker))
		list[0].Blocking = true
	}
	for _, hit := range c.listing.swept(x.fading(), corridor) {
		i := findObstacle(list, hit.Owner)
		if i < 0 {
			i, list = len(list), append(list, c.obstacleOf(hit))
		}
		list[i].SupportsTransparency = true
	}
	for _, exit := range c.listing.swept(x.fading(), SweepBetween(corridor.At(corridor.Length), corridor.Origin, corridor.Radius)) {
		if i := findObstacle(list, exit.Owner); i >= 0 {
			list[i].Thickness = max(corridor.Length-exit.Distance-list[i].DistanceFromPivot, 0)
		}
	}
	return list, blocker
}

// appendNearEye adds what may fade within reach of the eye, by its nearest point to the eye.
func (c *Camera) appendNearEye(list []Obstacle, corridor Sweep, length float64) []Obstacle {
	eye := corridor.At(length)
	for _, hit := range c.listing.near(c.Context.fading(), eye, c.Avoidance.Config.TransparencyStartDistance) {
		if hit.StartedInside {
			hit.Point = eye
		}
		switch i := findObstacle(list, hit.Owner); {
		case i < 0:
			o := c.obstacleOf(hit)
			o.SupportsTransparency, o.StartsInside, o.DistanceFromPivot = true, false, distance(hit.Point, corridor.Origin)
			list = append(list, o)
		case !list[i].Blocking: // a blocker must keep its point inside the corridor
			list[i].ClosestPoint = hit.Point
		}
	}
	return list
}

func (c *Camera) obstacleOf(hit Hit) Obstacle {
	return Obstacle{
		ID: int64(hit.Owner), ClosestPoint: hit.Point, DistanceFromPivot: hit.Distance, StartsInside: hit.StartedInside,
		Opacity: c.Context.Input.Level.opacity(hit.Owner),
	}
}

func findObstacle(list []Obstacle, owner uint64) int {
	return slices.IndexFunc(list, func(o Obstacle) bool { return o.ID == int64(owner) })
}
