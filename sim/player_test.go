package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

func TestWalkingIsRelativeToTheYawAndNeverTurnsTheCamera(t *testing.T) {
	for script, want := range map[string]vec{
		"down w": {5, 0, 0}, "down d; down shift": {0, 0, 8}, "down s; down a": {-5 / math.Sqrt2, 0, -5 / math.Sqrt2},
		"stick left 0 -1": {5, 0, 0}, "stick left 0.1 0": {}, "down w; focus off": {},
	} {
		r := onFloor(t)
		r.Playf(click+"mouse 600 0; tick; %s; wait 0.5", script)
		from := r.feet()
		r.Play("wait 1")
		r.near(script+": the error in a second's way", r.feet().Sub(from).Sub(want).Len(), 0, 1e-6)
		r.near("the yaw", r.view().Angles().Yaw, -90, 1e-9)
		r.near("its facing", relations.WorldPose(r.World(), r.player()).Forward().Dot(want), want.Len(), 1e-6)
	}
}

func TestStepsAndSlopes(t *testing.T) {
	for name, c := range map[string]struct {
		piece  string
		height float64
	}{
		"a 0.35 m step":   {block("box", vec{0, 0, -52}, vec{9, 0.35, 100}), 0.35},
		"a 0.42 m step":   {block("box", vec{0, 0, -52}, vec{9, 0.42, 100}), 0},
		"0.35 m stairs":   {block("stairs", vec{0, 0, -4}, vec{9, 3.5, 4}, "steps = 10"), 3.5},
		"a 45° slope":     {block("ramp", vec{0, 0, -4}, vec{9, 4, 4}), 4},
		"a 50° slope":     {block("ramp", vec{0, 0, -4}, vec{9, 4.77, 4}), 0},
		"a low opening":   {block("box", vec{0, 1.7, -52}, vec{9, 1, 100}), 0},
		"a bevelled step": {block("ramp", vec{0, 0, -1.95}, vec{9, 0.3, 0.1}) + "\n" + block("box", vec{0, 0, -52}, vec{9, 0.3, 100}), 0.3},
	} {
		t.Run(name, func(t *testing.T) {
			r := onFloor(t, c.piece, block("box", vec{0, 0, -56}, vec{9, max(c.height, 0.01), 100}))
			last := r.feet()
			r.AfterTick = func() {
				r.near("one tick's rise", r.feet()[1]-last[1], 0, 0.125)
				last = r.feet()
			}
			r.Play("down w; wait 2")
			r.near("the height", r.feet()[1], c.height, 1e-3)
			if c.height == 0 {
				r.expect(r.feet()[2] > -2, "it is stopped")
				return
			}
			r.near("the way made", r.feet()[2], -9.9, 0.2)
			r.Play("up w; down s; wait 2.5")
			r.near("the height back down", r.feet()[1], 0, 1e-3)
		})
	}
}

func TestSlidingAlongASlopingCeiling(t *testing.T) {
	for _, pitch := range []float64{3, 10, 30, 60} {
		r := onFloor(t, block("box", vec{0, 1.9, -1}, vec{99, 0.1, 30}, fmt.Sprint("pitch = ", -pitch)))
		r.Play("down w; wait 2; down d; wait 1")
		r.near(fmt.Sprint("the way made under ", pitch, "°"), r.feet()[0], 3.5, 0.1)
	}
}

func TestJumpingAndFalling(t *testing.T) {
	r := onFloor(t, block("box", vec{20, 30, 0}, vec{4, 0.001, 4}))
	highest := 0.0
	r.AfterTick = func() { highest = max(highest, r.feet()[1]) }
	r.Play("down space; wait 2")
	r.near("the jump", highest, 1.2, 0.02)
	r.near("the landing", r.feet()[1], 0, 1e-9)
	r.Play("teleport 20 300 0; wait 8")
	r.near("the height on a paper-thin floor", r.feet()[1], 30.001, 1e-6)
	r.Play("teleport 300 0 0; wait 1.5")
	r.expect(r.line().Player == nil && r.line().Cameras == 0, "falling out despawns both")
}

func TestPlatformsCarryThePlayer(t *testing.T) {
	for _, by := range []vec{{8, 0, 0}, {0, 5, 0}, {3, -3, 3}} {
		r := onFloor(t, block("box", vec{0, 4, 0}, vec{2, 1, 2}, fmt.Sprintf("move = { by = [%v, %v, %v], seconds = 2 }", by[0], by[1], by[2])))
		r.Hz = 144
		platform, _ := components.First(r.World(), components.Mover)
		r.Play("teleport 0 5 0; wait 0.1")
		r.AfterTick = func() {
			r.near("the slip", r.feet().Sub(relations.WorldPose(r.World(), platform).ToWorld(vec{0, 1, 0})).Len(), 0, 0.01)
		}
		r.Play("wait 5")
	}
}

func TestGroundThatAUsersSystemMovesCarriesThePlayer(t *testing.T) {
	r := onFloor(t)
	ground := r.ball(vec{0, 3, 0}, 1)
	r.after(systems.Movement, func(w donburi.World) {
		components.Get(w, ground, components.Transform).Position[0] += components.Frame.Of(w).DT
	})
	r.Play("teleport 0 3.5 0; wait 3")
	r.near("the player's error", r.feet().Sub(vec{3, 3.5, 0}).Len(), 0, 0.05)
}

func TestCratesArePushedStopAtWallsAndFallOffLedges(t *testing.T) {
	for _, kind := range []string{"box", "stairs"} { // a primitive, then a mesh
		r := onFloor(t, block("box", vec{0, 0, 0}, vec{9, 2, 8}), block(kind, vec{0, 0, -12.5}, vec{30, 6, 1}),
			block("box", vec{0, 6, -7}, vec{9, 1, 1}), "[[crate]]\nat = [0, 2, -2]")
		crate, _ := components.First(r.World(), components.Body)
		r.Play("teleport 0 2 0; down w; wait 0.95; up w; wait 1")
		r.Play("down w; wait 0.5; up w; wait 1")
		at := relations.WorldPose(r.World(), crate).Position
		r.near("its height once pushed off", at[1], 0, 1e-6)
		components.Get(r.World(), crate, components.Transform).Position = vec{0, 0, -6}
		r.Play("teleport 0 0 -4.5; down w; wait 4")
		r.near(kind+": where it stops", relations.WorldPose(r.World(), crate).Position[2], -11.5, 0.05)
	}
}

func TestADoorSwingsAndTheArmMeetsItWhereItIsDrawn(t *testing.T) {
	r := onFloor(t, "[[door]]\nat = [-0.7, 0.03, -2]\nyaw = 10")
	r.Hz = 144
	door, _ := components.First(r.World(), components.Hinge)
	widest := 0.0
	r.AfterTick = func() {
		pose := *components.Get(r.World(), door, components.WorldTransform)
		widest = max(widest, pose.Angles().Yaw)
		hit, _ := components.Collision.Of(r.World()).Closest(pose.ToWorld(vec{1.2, 2.5, 0.2}), 1, qcam.Filter{Exclude: components.LayerPlayer})
		r.near("the gap to the collider", hit.Distance, 0.14, 1e-9)
		r.near("the hinge's drift", pose.Position.Sub(vec{-0.7, 0.03, -2}).Len(), 0, 0.05)
	}
	r.Play("down w; wait 1.5; up w; wait 10")
	r.expect(widest > 60 && widest < 115 && r.feet()[2] < -5, fmt.Sprint("the player walks through; the door opened to ", widest))
	r.near("its yaw once closed", relations.WorldPose(r.World(), door).Angles().Yaw, 10, 4)
}

func TestAMovingWallNeverPushesThePlayerThroughAnother(t *testing.T) {
	r := onFloor(t, block("ramp", vec{0, 0, -1.01}, vec{99, 9, 0.02}), block("box", vec{0, 0, 3}, vec{99, 9, 2}, "move = { by = [0, 0, -3.2], seconds = 2 }"))
	r.AfterTick = func() {
		r.expect(r.feet()[2] > -0.62 && r.feet()[1] > -1e-3, fmt.Sprint("it stays inside: ", r.feet()))
	}
	r.Play("wait 3; down w; wait 5")
}

func TestRestlessPlayStaysOutOfTheScenery(t *testing.T) {
	t.Parallel()
	r := start(t, sim.Options{Scene: "world"})
	dice := rand.New(rand.NewPCG(1, 2))
	r.Play(click + "down shift")
	r.AfterTick = func() {
		if feet := r.feet(); r.line().Player != nil {
			hit, ok := components.Collision.Of(r.World()).Closest(feet.Add(vec{0, 0.9, 0}), 0.3, qcam.Filter{Exclude: components.LayerPlayer})
			r.expect(!ok && (feet[1] > -0.4 || math.Abs(feet[0]) > 27.5 || math.Abs(feet[2]+14) > 31.5), fmt.Sprint("it is free: ", feet, hit))
		}
	}
	for i := 0; i < 150 && !t.Failed(); i++ {
		r.Playf("stick left %v %v; down space; up space; wait %v", 2*dice.Float64()-1, 1.6*dice.Float64()-1, dice.Float64())
	}
}

// walkTo steers straight at each point in turn, given as x and z.
func (r *rig) walkTo(points ...[2]float64) {
	r.t.Helper()
	for _, goal := range points {
		for ticks := 0; ; ticks++ {
			way := vec{goal[0] - r.feet()[0], 0, goal[1] - r.feet()[2]}
			if way.Len() < 0.2 {
				break
			}
			if ticks > 600 {
				r.t.Fatalf("stuck at %v on the way to %v", r.feet(), goal)
			}
			r.Playf("stick left %v %v; tick; stick left 0 0", way[0]/way.Len(), way[2]/way.Len())
		}
	}
}

func TestTheWorldCanBeFinished(t *testing.T) {
	type spots = [][2]float64
	r := start(t, sim.Options{Scene: "world"})
	r.walkTo(spots{{-1.8, -7}, {3, -4.6}, {6.95, -4.6}, {6.1, -4.6}}...)
	r.Play("down space; up space; wait 0.15; down d; wait 0.3; up d; wait 0.4; down space; up space; wait 0.15; down d; wait 0.4; up d; wait 0.4")
	r.walkTo(spots{{10.5, -6}, {5, -9}, {0, -10}, {0, -23}, {3, -23.3}, {6, -23}, {6.5, -22.3}, {10.3, -22.3}, {9.6, -28}, {9.6, -36}, {0, -36},
		{-9.3, -36}, {-9.3, -18}, {-11.9, -18}, {-11.9, -26.1}, {-20.1, -26.1}, {-20.1, -17.9}, {-11.9, -17.9}, {-11.9, -20.5}, {-15, -21}, {-11.9, -20.5}, {-11.4, -17.9}}...)
	_, platform := components.First(r.World(), components.Mover)
	for platform.Clock < 12 || platform.Clock > 13 {
		r.Play("tick")
	}
	r.walkTo([2]float64{-9.3, -17.9})
	r.Play("wait 6.8")
	r.walkTo([2]float64{14.5, -17.9})
	progress := components.Progress.Of(r.World())
	r.expect(progress.Finished() && progress.Total == 7, fmt.Sprintf("all gems are collected: %+v", progress))
}
