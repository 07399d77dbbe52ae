package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/sim"
)

// crampedRoom has a door, a low shelf, stairs, a pillar and a row of posts, all within an arm's length.
var crampedRoom = append([]string{
	wallBehind(3), wallBehind(-6), block("box", vec{4, 0, 0}, vec{1, 6, 20}), block("box", vec{-4, 0, 0}, vec{1, 6, 20}),
	block("box", vec{2.5, 2.1, 0}, vec{2, 0.2, 6}), block("stairs", vec{-2.75, 0, 1}, vec{1.5, 1.5, 3}),
	post("cylinder", 1, 1.5, 0.7), post("cylinder", -1.5, -1.5, 0.12) + "\nrepeat = { count = 3, step = [1.3, 0, 0] }",
}, narrowDoor...)

// restlessLeg is a stretch of walking and looking, from a slow drag to a quick turn.
func restlessLeg(dice *rand.Rand) string {
	stick := []string{"0 -1", "0 1", "-1 0", "1 0", "0 0"}[dice.IntN(5)]
	pixels := []float64{10, 100, 600}[dice.IntN(3)]
	return fmt.Sprintf("stick left %s; mouse %.1f %.1f; wait %.2f;", stick, pixels*(2*dice.Float64()-1), 200*dice.Float64()-100, 0.3+dice.Float64())
}

// watchPromises fails on a frame that breaks what the agile camera promises of every frame.
func (r *rig) watchPromises(what string) {
	judge, last, hidden := new(audit.Judge).Watch(r.World()), r.view().Angles(), 0.0
	r.AfterTick = func() {
		verdict, _ := judge()
		now, mouse := r.view().Angles(), components.Frame.Of(r.World()).Input.Mouse
		hidden += 1 / r.Hz
		if !verdict.ChestCut {
			hidden = 0
		}
		against := mouse[0] != 0 && math.Remainder(now.Yaw-last.Yaw, 360)*mouse[0] >= 0
		if verdict.Clipped || verdict.Behind || hidden > 0.3 || r.drift() > 60 || against {
			r.t.Fatalf("%s at %g Hz, tick %d: %+v; chest hidden for %.2f s; drift %.0f°; against the mouse: %v", what, r.Hz, r.line().Tick, verdict, hidden, r.drift(), against)
		}
		last = now
	}
}

func TestAgileKeepsItsPromisesOnRestlessWalksThroughAnyLens(t *testing.T) {
	t.Parallel()
	level := floorWith(t, crampedRoom...)
	for seed, lens := range firstIfShort([]string{"size 960 720; wheel 6", "size 3200 900; wheel -6", "size 1280 720", "size 960 720; wheel -6", "size 3200 900; wheel 6", "size 1280 720"}) {
		agile, tracking := start(t, sim.Options{Level: level, Profile: "agile"}), start(t, sim.Options{Level: level})
		for _, r := range []*rig{agile, tracking} {
			r.Hz = frameRates[seed/2]
			r.Play(click + lens + "; tick")
		}
		agile.watchPromises(lens)
		dice := rand.New(rand.NewPCG(uint64(seed), 9))
		for range 16 {
			leg := restlessLeg(dice)
			agile.Play(leg)
			tracking.Play(leg)
			agile.expect(agile.feet() == tracking.feet(), "the path is the same as under tracking")
		}
		agile.Play("stick left 0 0; wait 3.5")
		rest := agile.view().Position
		agile.Play("wait 0.5")
		agile.near(lens+": the eye's motion at rest", agile.view().Position.Sub(rest).Len(), 0, 1e-6)
	}
}

// swingReversals plays a script, and counts how often the eye changes its way round the player.
func (r *rig) swingReversals(script string) (count int) {
	bearing := func() float64 {
		arm := r.view().Position.Sub(r.chest())
		return math.Asin(arm.Normalize().Dot(part(r, components.Orbit).State.Right()))
	}
	const noticed = 0.02 // radians
	farthest, way := bearing(), 0.0
	r.AfterTick = func() {
		moved := math.Remainder(bearing()-farthest, 2*math.Pi)
		if moved*way > 0 || math.Abs(moved) > noticed {
			if moved*way < 0 {
				count++
			}
			farthest, way = bearing(), moved
		}
	}
	r.Play(script)
	return count
}

func TestAgileDoesNotHuntInACorner(t *testing.T) {
	for _, hz := range frameRates {
		for _, pixels := range []int{-290, -300, -310} { // 300 points the arm straight into the corner
			r := agileOn(t, hz, wallBehind(2), block("box", vec{2.5, 0, 0}, vec{1, 12, 40}))
			r.Playf("mouse %d 0; wait 1", pixels)
			if n := r.swingReversals("down s; wait 2; up s; wait 2"); n > 1 {
				t.Errorf("at %g Hz after %d pixels, the eye changes its way %d times", hz, pixels, n)
			}
		}
	}
}

// A slow mouse reports a pixel on some ticks, and nothing on the others. Looking
// up while backing into a corner forbids the turn down to the player, who may be lost for a moment.
func TestASlowDragNeitherShakesTheAgileViewNorEndsInAJump(t *testing.T) {
	for _, hz := range frameRates {
		for _, pixel := range []string{"1 0", "-1 0", "0 1", "0 -1"} {
			r := agileOn(t, hz, wallBehind(2), block("box", vec{-1, 0, 0}, vec{1, 12, 40}))
			r.Play("wait 1")
			last, lost := r.view(), 0.0
			r.AfterTick = func() {
				if !r.inFrame() {
					lost += 1 / hz
				}
				speed := math.Acos(min(r.view().Forward().Dot(last.Forward()), 1)) * hz * 180 / math.Pi
				r.expect(speed < 100 && lost < 0.15, fmt.Sprintf("a drag of %s at %g Hz turns the view gently (%.0f°/s), and hardly loses the player (%.2f s)", pixel, hz, speed, lost))
				last = r.view()
			}
			for range int(hz / 2) {
				r.Playf("down s; mouse %s; tick; tick", pixel)
			}
			r.Play("up s; wait 1")
		}
	}
}
