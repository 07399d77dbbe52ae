package qcam_test

import (
	"math"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func damped(t *testing.T) *booth {
	b := newBooth(t, qcam.NewCamera())
	b.Damping.Enabled = true
	b.run(1)
	return b
}

func TestThePivotTrailsAWalkButNotATeleportOrWhatCarriesTheTarget(t *testing.T) {
	b := damped(t)
	b.step = vec{5 * tick, 0, 0}
	b.near("the trail of a walk", b.run(60).Pivot.Sub(b.chest())[0], -5*b.Damping.Config.Lag[0], 0.02)
	b.step = vec{30, 0, 0}
	b.near("the trail of a teleport", b.run(1).Pivot.Sub(b.chest()).Len(), 0, 1e-9)
	b.step, b.in.Carried = vec{5 * tick, 0, 0}, vec{5, 0, 0}
	b.near("the trail on a platform", b.run(60).Pivot.Sub(b.chest()).Len(), 0, 1e-9)
}

func TestALongTrailLeavesTheTargetOnScreenOnAShortArm(t *testing.T) {
	b := damped(t)
	b.Arm.Length, b.Damping.Config.Lag[0], b.step = 1, 1, vec{5 * tick, 0, 0}
	if at, ahead := b.run(60).Project(b.chest()); !ahead || math.Abs(at[0]) > 1 {
		t.Errorf("the chest is at %v", at)
	}
}

func TestTheTrailNeverPutsTheTargetInFrontOfAShoulderView(t *testing.T) {
	const bodyRadius = 0.4
	b := damped(t)
	b.Shoulder.Enabled, b.step = true, vec{8 * tick, 0, 0}
	if aside := b.run(60).Pivot.Sub(b.chest())[0]; aside < bodyRadius {
		t.Errorf("the line of view is %.2f m to the right of the chest", aside)
	}
}

func TestAFarNewTargetIsBlendedToAndNotCutTo(t *testing.T) {
	b := damped(t)
	b.in.Target, b.in.Feet = 51, vec{12, 0, 0}
	b.near("the eye's x on the first tick", b.run(1).Position[0], 0, 1)
	b.near("after the blend", b.run(60).Position[0], 12, 1e-6)
}

func TestASmallTargetKeepsItsShoulderOffsetCloserToAWall(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Shoulder.Enabled, b.in.Height = true, b.Target.Height/4
	b.box(solid, vec{0.8, 0, 0}, vec{1, 20, 20})
	b.near("the offset", b.run(1).Pivot[0], 0.3-b.Shoulder.Config.ProbeRadius/4, 0.01)
}

func TestASmallJumpDoesNotLiftThePivot(t *testing.T) {
	b := damped(t)
	b.step, b.in.Airborne = vec{0, 0.04, 0}, true
	b.near("its height in the air", b.run(20).Pivot[1], qcam.ChestHeight, 1e-9)
	b.step, b.in.Airborne = vec{}, false
	b.near("its height after landing on a ledge", b.run(90).Pivot[1], qcam.ChestHeight+0.8, 1e-3)
}

func TestTheChestAndThePivotFollowTheTargetsHeight(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.in.Height = b.Target.Height / 2
	b.near("the pivot's height", b.run(1).Pivot[1], qcam.ChestHeight, 1e-9)
	b.near("the chest's", b.Context.Anchor()[1], qcam.ChestHeight/2, 1e-9)
	b.in.ScalePivot = true
	b.near("the scaled pivot's", b.run(1).Pivot[1], qcam.ChestHeight/2, 1e-9)
}

func TestTheShoulderSwapsSidesGraduallyAndYieldsToAWall(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Shoulder.Enabled, b.Shoulder.Config.SwapTime = true, 20*tick
	b.box(solid, vec{-1.1, 0, 0}, vec{1, 20, 20})
	b.near("the offset on the right", b.run(1).Pivot[0], b.Shoulder.Config.Offset, 1e-9)
	b.in.SwapShoulder = true
	b.near("halfway across", b.run(10).Pivot[0], 0, 1e-6)
	b.near("on the left, by the wall", b.run(30).Pivot[0], b.Shoulder.Config.ProbeRadius-0.6, 0.01)
}

func TestThePlainArmKeepsItsClearanceAndReturnsAtOnce(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.wallAt(3)
	b.near("the arm at the wall", b.run(1).ArmLength(), 3-b.Arm.ProbeRadius-b.Arm.Clearance, 1e-6)
	b.in.Feet[2] = -1
	b.near("a step away", b.run(1).ArmLength(), 4-b.Arm.ProbeRadius-b.Arm.Clearance, 1e-6)
}

func TestTheEasedArmsReturnAtTheirRecoverySpeed(t *testing.T) {
	spring, avoiding := newBooth(t, qcam.NewCamera()), newBooth(t, qcam.NewCamera())
	spring.SpringArm.Enabled, spring.SpringArm.Config.RecoverySpeed = true, 3
	avoiding.Avoidance.Enabled, avoiding.Avoidance.Config.RecoverySpeed = true, 3
	for name, b := range map[string]*booth{"the spring arm": spring, "the avoiding arm": avoiding} {
		b.wallAt(3)
		b.near(name+" at the wall", b.run(1).ArmLength(), 2.6, 1e-6) // less the probe and the buffer
		b.in.Feet[2] = -1.5
		b.near(name+" after ten ticks", b.run(10).ArmLength(), 2.6+3*10*tick, 1e-6)
	}
}

func TestLookAheadPullsInBeforeAPillarArrives(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.LookAhead.Enabled = true
	b.box(solid, vec{5, 0, 3.5}, vec{2, 9, 1})
	last, shortest := b.run(1).ArmLength(), 6.0
	b.step = vec{4 * tick, 0, 0}
	b.after = func() {
		length := b.view.ArmLength()
		b.near("the change of the arm in a tick", length-last, 0, b.LookAhead.Config.PullInSpeed*tick+1e-9)
		last, shortest = length, math.Min(shortest, length)
	}
	b.near("the arm past the pillar", b.run(210).ArmLength(), 6, 1e-3)
	b.near("the arm in front of it", shortest, 3-b.LookAhead.Config.ProbeRadius, 0.05)
}
