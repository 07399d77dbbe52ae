package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/qcam"
)

// judged makes every later tick fail the test if it clips or hides behind a wall.
func (r *rig) judged() *rig {
	r.Play("tick")
	judge := new(audit.Judge).Watch(r.World())
	r.AfterTick = func() {
		verdict, _ := judge()
		r.expect(!verdict.Clipped && !verdict.Behind, fmt.Sprintf("the frame is clear: %+v", verdict))
	}
	return r
}

func TestAPivotNearerAWallThanTheProbeStillExtendsAwayFromIt(t *testing.T) {
	r := withProfile(t, "guarded", wallBehind(0.41)).judged()
	part(r, components.LookAhead).Config.ProbeRadius = 0.7
	r.Play(lookLevel + "wheel -6; size 3200 900; mouse 2400 0; wait 4; mouse 1200 0; wait 2; wait 2")
	r.near("the arm, away from the wall", r.arm(), 6, 1e-9)
	r.near("the near plane", r.view().Near, 0.1, 0)
}

func TestThePivotStaysUnderALowCeiling(t *testing.T) {
	r := withProfile(t, "guarded", block("box", vec{0, 2, 0}, vec{30, 0.05, 30})).judged()
	part(r, components.Arm).Offset[1] = 3
	r.Play(click + "down w; down space; mouse 2400 0; wait 2")
	r.near("the pivot's height", r.view().Pivot[1], 1.7, 0.2)
}

func TestABlendRoundAnLCornerNeverEntersTheWall(t *testing.T) {
	r := withProfile(t, "guarded", block("box", vec{5.8, 0, 5.8}, vec{10, 9, 10})).judged()
	r.after(systems.SpringArm, func(donburi.World) {
		shot := qcam.ArmShot(vec{0, 1.4, 0}, qcam.Angles{Yaw: 90}, 6, 60)
		r.must(part(r, components.Manager).Submit(qcam.ModeSpec{ID: "side", Priority: 99, Active: true, Shot: shot, BlendTime: 1}))
	})
	r.Play("wait 4")
	r.near("the yaw at the end", r.view().Angles().Yaw, 90, 1e-9)
	r.near("the arm, beside the wall", r.arm(), 6, 1e-9)
}

func TestTheGuardHoldsAsAWallClosesInAndTheWindowChangesShape(t *testing.T) {
	r := withProfile(t, "guarded", wallBehind(8, "move = { by = [0, 0, -7.5], seconds = 0.6 }")).judged()
	r.Play(click + "wheel -6")
	for i := range 100 {
		r.Playf("size %d 400; mouse 9 0; wait 0.05", 200+i*997%2500)
	}
}

func TestAPasserByFadesAndDoesNotMoveTheArm(t *testing.T) {
	r := withProfile(t, "guarded", block("box", vec{-4, 0, 3}, vec{0.4, 3, 0.4}, "camera = 'fade'", "move = { by = [8, 0, 0], seconds = 2, pause = 9 }"))
	passer, _ := components.First(r.World(), components.Mover)
	fade, most := components.Ensure(r.World(), passer, components.Fade), 0.0
	r.AfterTick = func() {
		most = max(most, fade.Amount)
		r.near("the arm", r.arm(), 6, 1e-9)
	}
	r.Play("wait 3")
	r.expect(math.Abs(most-0.8) < 1e-9 && fade.Amount == 0, "it fades, and comes back")
}

func TestARowOfPillarsDoesNotPumpAndTheCameraComesToRest(t *testing.T) {
	for _, spacing := range []float64{1.5, 2, 3, 4} {
		r := withProfile(t, "guarded", block("box", vec{3, 0, 2.5}, vec{0.6, 6, 0.6}, fmt.Sprintf("repeat = { count = 20, step = [%v, 0, 0] }", spacing)))
		r.Play(lookLevel + "down d; wait 1.5") // it takes two to make a row
		r.AfterTick = func() { r.near("the arm among the pillars", r.arm(), 2, 0.1) }
		r.Play("wait 3")
		r.AfterTick = nil
		r.Play("up d; wait 2")
		rest := r.view()
		r.AfterTick = func() { r.expect(r.view() == rest, "it is still") }
		r.Play("wait 1")
	}
}

func TestASqueezedGuardedArmFadesThePlayer(t *testing.T) {
	r := withProfile(t, "guarded", wallBehind(0.7))
	r.Play(lookLevel + "wait 1")
	r.near("the player's fade", components.Ensure(r.World(), r.player(), components.Fade).Amount, 0.9, 1e-9)
}

func TestGuardedLeavesYawAndPitchToThePlayer(t *testing.T) {
	var turned [2][]mgl64.Quat
	for i, profile := range []string{"tracking", "guarded"} {
		r := withProfile(t, profile, wallBehind(2))
		r.AfterTick = func() { turned[i] = append(turned[i], r.view().Rotation) }
		r.Play(click + "down d; down space; mouse 1500 90; wait 2; wait 3")
	}
	for i := range turned[0] {
		if turned[0][i] != turned[1][i] {
			t.Fatalf("they differ at tick %d", i)
		}
	}
}

func TestACalmPlayerKeepsTheFullArmInACorridor(t *testing.T) {
	r := withProfile(t, "guarded", block("box", vec{-0.75, 0, 0}, vec{0.5, 9, 99}, "repeat = { count = 2, step = [1.5, 0, 0] }"))
	r.AfterTick = func() { r.near("the arm", r.arm(), 6, 1e-9) }
	r.Play("wait 1; down w; wait 2")
}

func TestRunningRoundABendAgreesAcrossFrameRates(t *testing.T) {
	offsets := func(tenthOfASecond string) (all []vec) {
		r := withProfile(t, "guarded")
		r.Play(click + "down w; down shift; stick right 1 0")
		for range 30 {
			r.Play(tenthOfASecond)
			all = append(all, r.view().Position.Sub(r.feet()))
		}
		return all
	}
	want := offsets(strings.Repeat(fmt.Sprintf("tick %v;", 1.0/240), 24))
	for _, ticks := range []string{strings.Repeat(fmt.Sprintf("tick %v;", 1.0/30), 3), "wait 0.1", "tick 0.005; tick 0.045; tick 0.01; tick 0.04"} {
		for i, got := range offsets(ticks) {
			if gap := got.Sub(want[i]).Len(); gap > 0.01 {
				t.Errorf("%s: %.4f m apart after %d tenths", ticks, gap, i+1)
			}
		}
	}
}
