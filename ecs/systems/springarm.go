package systems

import (
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
)

const armModeID = "camera.third_person.arm"

// sweepArm submits the arm's own mode and, if it is on, the spring-arm evaluator's.
// The arm is swept plainly unless some other part looks after its length.
func sweepArm(w donburi.World) {
	eachTracking(w, func(camera donburi.Entity, t *components.TrackingData) {
		arm, spring := components.Get(w, camera, components.Arm), enabled(w, camera, components.SpringArm)
		if spring == nil && enabled(w, camera, components.Avoidance) == nil && enabled(w, camera, components.LookAhead) == nil {
			t.Shot, t.Report.Hit, t.Report.Blocked = qcam.SweepArm(*arm, t.Shot, t.Scenery)
			length := t.Shot.ArmLength()
			t.Report.Radius, t.Report.Desired, t.Report.Target, t.Report.Adjusted = arm.ProbeRadius, arm.Length, length, length
		}
		submit(w, camera, qcam.ModeSpec{
			ID: armModeID, Type: qcam.ThirdPersonModeType, Priority: ArmPriority, Active: true, Shot: t.Shot, BlendTime: arm.BlendTime,
		})
		if spring == nil {
			withdraw(w, camera, qcam.SpringArmModeID)
			return
		}
		submit(w, camera, evaluateSpringArm(w, t, spring).BuildMode(qcam.SpringArmModeID, SpringArmPriority, true))
	})
}

func evaluateSpringArm(w donburi.World, t *components.TrackingData, part *components.SpringArmData) qcam.SpringArmEvaluation {
	c := part.Config
	sweep := qcam.SweepBetween(t.Shot.Pivot, t.Shot.Position, c.ProbeRadius)
	sweep.Length = max(c.MinArmLength, min(sweep.Length, c.MaxArmLength)) + c.CollisionBuffer
	hit, blocked := t.Scenery.Sweep(sweep)
	hits := [1]qcam.TraceHit{{Blocking: blocked, ImpactPoint: hit.Point, Distance: hit.Distance, Normal: hit.Normal, Penetrating: hit.StartedInside}}
	e := qcam.EvaluateSpringArm(c, qcam.SpringArmState{
		Pivot: t.Shot.Pivot, DesiredLocation: t.Shot.Position, Rotation: t.Shot.Rotation, CurrentArmLength: part.State.Length, FOV: t.Shot.FOV,
	}, hits[:], easingTime(w, t, part.State.Started))
	t.Report = components.ArmReport{
		Desired: e.DesiredLength, Target: e.TargetLength, Adjusted: e.AdjustedLength, Radius: c.ProbeRadius,
		Hit: hit, Blocked: e.Colliding, Recovering: e.Recovering, Issues: e.Issues,
	}
	if part.State = (components.EasedArm{Length: e.AdjustedLength, Started: e.Valid}); usable(w, "spring_arm", e.Issues) {
		t.Shot = e.Mode.Shot
	}
	return e
}
