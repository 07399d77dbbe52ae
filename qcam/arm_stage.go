package qcam

// EasedArm is what an evaluator needs from the tick before.
type EasedArm struct {
	Length  float64 // metres
	Started bool
}

// submitArm submits the arm's own mode and, if it is on, the spring-arm evaluator's.
// The arm is swept plainly unless some other part looks after its length.
func submitArm(c *Camera) {
	x, spring := &c.Context, Active(c, "spring_arm", &c.SpringArm)
	if !spring && !works(&c.Avoidance) && !works(&c.LookAhead) && !works(&c.Detour) {
		var hit Hit
		var blocked bool
		x.Shot, hit, blocked = SweepArm(c.Arm, x.Shot, x.Scenery)
		length := x.Shot.ArmLength()
		x.Report = ArmReport{Desired: c.extras.arm(c.Arm.Length), Target: length, Adjusted: length, Radius: c.Arm.ProbeRadius, Hit: hit, Blocked: blocked}
	}
	c.submit(ModeSpec{ID: armModeID, Type: ThirdPersonModeType, Priority: ArmPriority, Active: true, Shot: x.Shot, BlendTime: c.Arm.BlendTime, Agile: true})
	if spring {
		c.submit(easeSpringArm(c).BuildMode(SpringArmModeID, SpringArmPriority, true))
	} else {
		c.Manager.Remove(SpringArmModeID)
	}
}

// easeSpringArm runs the spring-arm evaluator on a real sweep.
func easeSpringArm(c *Camera) SpringArmEvaluation {
	x, config, state := &c.Context, c.SpringArm.Config, &c.SpringArm.State
	config.MaxArmLength = c.extras.arm(config.MaxArmLength)
	config.MinArmLength = min(config.MinArmLength, c.extras.arm(config.MinArmLength))
	sweep := SweepBetween(x.Shot.Pivot, x.Shot.Position, config.ProbeRadius)
	sweep.Length = clamp(sweep.Length, config.MinArmLength, config.MaxArmLength) + config.CollisionBuffer
	hit, blocked := x.Scenery.Sweep(sweep)
	hits := [1]TraceHit{{Blocking: blocked, ImpactPoint: hit.Point, Distance: hit.Distance, Normal: hit.Normal, Penetrating: hit.StartedInside}}
	e := EvaluateSpringArm(config, SpringArmState{
		Pivot: x.Shot.Pivot, DesiredLocation: x.Shot.Position, Rotation: x.Shot.Rotation, CurrentArmLength: state.Length, FOV: x.Shot.FOV,
	}, hits[:], x.easingTime(state.Started))
	x.Report = ArmReport{
		Desired: e.DesiredLength, Target: e.TargetLength, Adjusted: e.AdjustedLength, Radius: config.ProbeRadius,
		Hit: hit, Blocked: e.Colliding, Recovering: e.Recovering, Issues: e.Issues,
	}
	*state = EasedArm{Length: e.AdjustedLength, Started: e.Valid}
	if x.usable("spring_arm", e.Issues) {
		x.Shot = e.Mode.Shot
	}
	return e
}
