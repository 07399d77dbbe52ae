package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

// smooth makes every later tick fail the test if the eye or the view jumps.
func (r *rig) smooth(metres, degrees float64) {
	last := r.view()
	r.AfterTick = func() {
		r.near("one tick's move", r.view().Position.Sub(last.Position).Len(), 0, metres)
		r.near("one tick's turn", r.view().Forward().Sub(last.Forward()).Len()*180/math.Pi, 0, degrees)
		last = r.view()
	}
}

func TestTheShoulderShortensAtAWallSwapsSmoothlyAndAims(t *testing.T) {
	r := withProfile(t, "shoulder", block("box", vec{1, 0, 0}, vec{1, 9, 40})).judged()
	part(r, components.Shoulder).Config.Offset = 1
	r.Play("wait 1")
	r.near("the offset beside a wall 0.5 m away", r.view().Pivot[0], 0.14, 0.01)
	r.smooth(0.2, 1e-6)
	r.Play("down x; wait 1")
	r.near("the offset on the open side", r.view().Pivot[0], -1, 1e-9)
	r.smooth(0.2, 0.3) // aiming turns toward the point at the centre
	r.Play("down pad_lt; wait 1")
	r.expect(math.Abs(r.arm()-2) < 1e-9 && r.view().FOV < 47 && math.Abs(r.view().Pivot[0]+0.75) < 1e-9, "aiming is closer and narrower")
	r.Play("up pad_lt; wait 1")
	r.expect(math.Abs(r.arm()-2.5) < 1e-9 && r.view().FOV == 60, "it returns")
}

func TestTheFirstThreeProfilesHaveNoShots(t *testing.T) {
	for _, profile := range []string{"tracking", "spring_arm", "avoidance"} {
		r := withProfile(t, profile, dummyAt(3, -5), "[[zone]]\nsize = [9, 9, 9]\neye = [5, 5, 5]")
		r.AfterTick = func() {
			r.expect(math.Abs(r.view().Position[0])+math.Abs(r.arm()-6) < 1e-9 && r.view().FOV == 60 && r.view().Angles().Yaw == 0, profile+" stays plain")
		}
		r.Play("teleport 0 8 0; down mouse_right; down f; down x; wait 2")
	}
}

func dummyAt(x, z float64) string { return fmt.Sprintf("[[dummy]]\nat = [%v, 0, %v]", x, z) }

// lockedX returns the X of the locked enemy, or NaN.
func (r *rig) lockedX() float64 {
	if enemy, ok := relations.Lock(r.World(), r.camera()); ok {
		return relations.WorldPose(r.World(), enemy).Position[0]
	}
	return math.NaN()
}

func TestLockOnPicksWhatIsVisibleAndFlicksToTheNext(t *testing.T) {
	r := withProfile(t, "guarded", dummyAt(0, -9), block("box", vec{0, 0, -7}, vec{1, 3, 1}), dummyAt(2, -6), dummyAt(6, -6), dummyAt(-5, -6), dummyAt(1, 9))
	r.Play(click + "down mouse_middle; wait 1")
	r.near("the first pick", r.lockedX(), 2, 0)
	r.Play("mouse 100 0; wait 2")
	r.near("after a slow drift", r.lockedX(), 2, 0)
	r.Play("mouse 200 0; wait 0.1; wait 1")
	r.near("after a flick right", r.lockedX(), 6, 0)
	r.Play("stick right -1 0; wait 1")
	r.near("after the stick is held left", r.lockedX(), 2, 0)
	r.Play("stick right 0 0; tick; stick right -1 0; tick")
	r.near("past the hidden one", r.lockedX(), -5, 0)
}

func TestLockOnLetsGoSmoothly(t *testing.T) {
	for name, lose := range map[string]func(r *rig){
		"pressed again": func(r *rig) { r.tap("f") },
		"too far":       func(r *rig) { r.Play("down s; wait 4.5") },
		"despawned": func(r *rig) {
			enemy, _ := relations.Lock(r.World(), r.camera())
			r.expect(len(relations.LockedBy(r.World(), enemy)) == 1, "the link reads from both ends")
			r.World().Remove(enemy)
		},
		"hidden": func(r *rig) {
			r.ball(vec{1.5, 1.2, -3}, 1) // hides it from the chest
			r.ball(vec{2.6, 1.5, -5}, 1) // and from the eye
			r.Play("wait 1.5")
			r.near("the lock, while briefly hidden", r.lockedX(), 3, 0)
		},
	} {
		r := withProfile(t, "guarded", dummyAt(3, -6))
		r.Play("down f; wait 2; up f; tick")
		r.smooth(0.12, 0.5)
		lose(r)
		r.Play("wait 1")
		r.expect(math.IsNaN(r.lockedX()) && r.line().Cameras == 1, name+": it lets go, and the camera lives")
	}
}

func TestStrafingTenLapsKeepsTheRadius(t *testing.T) {
	if testing.Short() {
		t.Skip("plays two minutes")
	}
	for hz, keys := range map[float64]string{30: "down d", 144: "down d", 60: "down a; down mouse_right"} {
		r := withProfile(t, "shoulder", dummyAt(0, -3))
		r.Hz = hz
		r.Play("down f; wait 0.5;" + keys)
		travelled, last := 0.0, r.feet()
		r.AfterTick = func() {
			r.near("the radius", r.feet().Sub(vec{0, 0, -3}).Len(), 3, 0.15)
			travelled, last = travelled+r.feet().Sub(last).Len(), r.feet()
		}
		r.Play("wait 38")
		r.expect(travelled > 10*2*math.Pi*3, "it went ten laps")
	}
}

func TestVersusKeepsBothFightersInFrame(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 80 seconds")
	}
	r, dice := start(t, sim.Options{Scene: "versus"}).judged(), rand.New(rand.NewPCG(5, 5))
	judge, crossings, side := r.AfterTick, 0, true
	r.AfterTick = func() {
		judge()
		line := r.line()
		for _, point := range []vec{*line.Player, *line.Opponent, line.Player.Add(vec{0, 1.8, 0}), line.Opponent.Add(vec{0, 1.8, 0})} {
			at, inFront := r.view().Project(point)
			r.expect(inFront && math.Abs(at[0]) < 0.95 && math.Abs(at[1]) < 0.95, "both are in frame")
		}
		r.near("the yaw", r.view().Angles().Yaw, 0, 42)
		if side != (line.Player[0] < line.Opponent[0]) {
			side, crossings = !side, crossings+1
		}
	}
	for range 100 {
		r.Playf("size %d 720; stick left %v %v; down space; up space; down e; up e; wait 0.8", 500+dice.IntN(2000), dice.IntN(3)-1, dice.IntN(3)-1)
	}
	opponent, _ := components.First(r.World(), components.Opponent)
	r.expect(crossings > 3 && components.Get(r.World(), opponent, components.Fighter).Landed > 3 &&
		components.Get(r.World(), r.player(), components.Fighter).Landed > 3, "they crossed over and shoved each other")
}

const fixedZone = "[[zone]]\nat = [0, 0, -12]\nsize = [20, 5, 20]\neye = [6, 5, -4]"

func TestAFixedZoneBlendsKeepsAHeldDirectionAndDoesNotFlicker(t *testing.T) {
	r := withProfile(t, "guarded", fixedZone)
	r.Play("tick")
	r.smooth(0.6, 4)
	r.Play("down w; wait 2")
	r.expect(r.view().Position.Sub(vec{6, 5, -4}).Len() < 1e-9 && math.Abs(r.feet()[0]) < 1e-9, "the camera is fixed, and W still means −Z")
	r.Play("up w; wait 0.2; down w; wait 0.3; up w")
	r.expect(r.feet()[0] < -0.5, "a new press is relative to the fixed camera")
	r.AfterTick = func() { r.near("the eye's move", r.view().Position.Sub(vec{6, 5, -4}).Len(), 0, 1e-9) }
	for i := range 20 {
		r.Playf("teleport 0 0 %v; wait 0.1", -2.2+0.4*float64(i%2))
	}
}

func TestAZoneLendsAProfileAndTakesItBack(t *testing.T) {
	near := writeFile(t, "near.toml", "[arm]\nlength = 3")
	for choice, length := range map[string]float64{"shoulder": 2.5, near: 3} {
		r := withProfile(t, "guarded", fmt.Sprintf("[[zone]]\nat = [0, 0, -12]\nsize = [20, 5, 20]\nprofile = '%s'", choice))
		r.Play("tick")
		r.smooth(0.35, 1e-6)
		r.Play("down w; wait 2; up w")
		r.expect(math.Abs(r.arm()-length) < 1e-9 && part(r, components.Guard).Enabled, "the profile is lent, behind the guard")
		r.Play("down s; wait 3")
		r.near("the arm outside", r.arm(), 6, 1e-9)
	}
}

func TestStrongShakeAgainstAWallKeepsTheLensClear(t *testing.T) {
	r := withProfile(t, "guarded", wallBehind(2), block("box", vec{1, 0, 0}, vec{1, 9, 9})).judged()
	part(r, components.Shake).Config.Scale = 20
	still := r.view()
	for range 10 {
		components.Impulses.Of(r.World()).Add(qcam.Impulse{Strength: 1})
		r.Play("wait 0.12")
		r.expect(r.view().Pose != still.Pose, "it shakes")
	}
}

func TestOnlyAHardLandingShakesAndAJumpDoesNotBob(t *testing.T) {
	r := withProfile(t, "guarded")
	r.Play("tick")
	r.smooth(1e-9, 1e-9)
	r.Play("down space; wait 1.5")
	shaken := false
	r.AfterTick = func() { shaken = shaken || math.Abs(r.view().Angles().Yaw) > 0.1 }
	r.Play("teleport 0 8 0; wait 2")
	r.expect(shaken, "a fall shakes the view")
}

func TestRecentringWaitsAndIsOffUnlessAskedFor(t *testing.T) {
	for profile, turns := range map[string]bool{"guarded": false, "shoulder": false, writeFile(t, "p.toml", "[recentring]\ndelay = 1"): true} {
		r := withProfile(t, profile)
		r.Play("down d; wait 0.9")
		r.near("the yaw before the delay", r.view().Angles().Yaw, 0, 1e-9)
		r.Play("wait 1.5")
		r.expect(turns == (r.view().Angles().Yaw < -30) && (turns || r.view().Angles().Yaw == 0), profile+" turns only if asked to")
	}
}

func TestABadPartIsSkippedWithOneWarning(t *testing.T) {
	r := withProfile(t, "guarded")
	r.Play("tick")
	part(r, components.Shake).Config.Duration = math.NaN()
	r.smooth(0, 0)
	r.Play("wait 1")
	r.expect(strings.Count(r.log.String(), "\n") == 1 && strings.Contains(r.log.String(), "shake.duration"), "it is named once: "+r.log.String())
}

func TestTheOpponentComesForAPlayerWhoStandsStill(t *testing.T) {
	r := start(t, sim.Options{Scene: "versus"})
	r.Play("wait 6")
	r.expect(r.feet()[0] < -4, "the player has been shoved")
}

func TestATeleportPastTheLockedEnemyCuts(t *testing.T) {
	r := withProfile(t, "shoulder", dummyAt(0, -3))
	r.Play("down f; wait 1; teleport 0 0 -8; tick")
	r.near("the yaw", r.view().Angles().Yaw, -170, 1e-6)
}
