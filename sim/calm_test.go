package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/sim"
)

// countStrokes counts the moves of a value, to or fro, of over a size.
func countStrokes(values []float64, size float64) (count int) {
	low, high, way := values[0], values[0], 0
	for _, x := range values {
		low, high = min(low, x), max(high, x)
		if way <= 0 && x-low > size {
			way, high, count = 1, x, count+1
		} else if way >= 0 && high-x > size {
			way, low, count = -1, x, count+1
		}
	}
	return count
}

func spread(values []float64) float64 {
	low, high := values[0], values[0]
	for _, x := range values {
		low, high = min(low, x), max(high, x)
	}
	return high - low
}

// film is what a stretch of play showed.
type film struct {
	yaws, pitches, distances []float64 // the first two are the view's, less the chosen ones
	fastest, nearest         float64   // °/s of unasked turn; metres from the chest
	fastestPitch             float64
	lost                     int // frames without the chest
}

func (r *rig) film(script string) film {
	f := film{nearest: math.Inf(1)}
	r.AfterTick = func() {
		view, chosen := r.view().Angles(), part(r, components.Orbit).State
		yaw, pitch := math.Remainder(view.Yaw-chosen.Yaw, 360), view.Pitch-chosen.Pitch
		if n := len(f.yaws); n > 0 {
			f.fastest = max(f.fastest, r.Hz*(math.Abs(yaw-f.yaws[n-1])+math.Abs(pitch-f.pitches[n-1])))
			f.fastestPitch = max(f.fastestPitch, r.Hz*math.Abs(pitch-f.pitches[n-1]))
		}
		f.yaws, f.pitches, f.distances = append(f.yaws, yaw), append(f.pitches, pitch), append(f.distances, r.distance())
		f.nearest = min(f.nearest, r.distance())
		if !r.inFrame() {
			f.lost++
		}
	}
	r.Play(script)
	r.AfterTick = nil
	return f
}

func (r *rig) shows(point vec) bool {
	at, inFront := r.view().Project(point)
	return inFront && math.Abs(at[0]) < 1 && math.Abs(at[1]) < 1
}

// atEveryRate runs a case of each size at each frame rate.
func atEveryRate(t *testing.T, sizes []float64, run func(t *testing.T, hz, size float64)) {
	t.Parallel()
	for _, size := range firstIfShort(sizes) {
		for _, hz := range frameRates {
			t.Run(fmt.Sprintf("%g at %g Hz", size, hz), func(t *testing.T) { run(t, hz, size) })
		}
	}
}

func TestBackedToAWallThePlayerSeesTheEnemyAheadAndLocksOn(t *testing.T) {
	atEveryRate(t, []float64{-25, 0, 12}, func(t *testing.T, hz, yaw float64) {
		r := agileOn(t, hz, block("box", vec{0, 0, 3.5}, vec{100, 6, 1}, fmt.Sprint("yaw = ", yaw)), dummyAt(0, -3.4))
		r.Play("down s; wait 0.8; up s; wait 1.5")
		r.expect(r.shows(vec{0, 1, -3.4}) && r.inFrame() && r.distance() > 1, "both are on screen")
		r.Play("down f; wait 1")
		r.expect(part(r, components.Manager).Shown() == "camera.lock_on", "it locks on")
	})
}

func TestGivingGroundToAWallWhileLockedOnKeepsBothFightersOnScreen(t *testing.T) {
	atEveryRate(t, []float64{1, -3, -10}, func(t *testing.T, hz, z float64) {
		r := agileOn(t, hz, wallBehind(4), dummyAt(0, z-2))
		r.Play("wait 0.5; down f; wait 1")
		f := r.film("down s; wait 2; up s; wait 1.5")
		r.expect(f.nearest > 1 && f.lost == 0 && r.shows(vec{0, 1, z - 2}), fmt.Sprintf("both stay in view: %.2f m, %d frames lost", f.nearest, f.lost))
	})
}

func TestSidesteppingPastButtressesDoesNotNod(t *testing.T) {
	atEveryRate(t, []float64{2.5, 4, 5}, func(t *testing.T, hz, step float64) {
		r := agileOn(t, hz, wallBehind(1.3), block("box", vec{-1.6, 0, 1}, vec{0.8, 8, 0.6}, fmt.Sprintf("repeat = { count = 20, step = [%v, 0, 0] }", step)))
		r.Play("teleport -12 0 0; wait 2")
		f := r.film("down d; wait 6")
		nods, pumps := countStrokes(f.yaws, 5)+countStrokes(f.pitches, 5), countStrokes(f.distances, 0.3)
		r.expect(nods < 4 && pumps < 4 && f.fastest < 60 && f.nearest > 1, fmt.Sprintf("it is calm: %d nods, %d pumps, %.0f°/s, %.2f m", nods, pumps, f.fastest, f.nearest))
	})
}

func TestJumpingUnderACeilingLeavesTheEyeAlone(t *testing.T) {
	atEveryRate(t, []float64{2.4, 2.8, 3.2}, func(t *testing.T, hz, height float64) {
		r := agileOn(t, hz, block("box", vec{0, height, 0}, vec{120, 0.4, 120}))
		r.Play("wait 3")
		f := r.film("down space; tick; up space; wait 0.9; down space; tick; up space; wait 0.9")
		r.expect(spread(f.distances) < 0.5 && spread(f.pitches) < 3, fmt.Sprintf("it moves by %.2f m, and pitches by %.1f°", spread(f.distances), spread(f.pitches)))
	})
}

func TestSquareCornersInANarrowPassage(t *testing.T) {
	atEveryRate(t, []float64{0.3, 0.4, 0.6}, func(t *testing.T, hz, seconds float64) {
		r := agileOn(t, hz, block("box", vec{-1.3, 0, 0.1}, vec{1, 2.6, 19.8}), block("box", vec{5.3, 0, 1.4}, vec{9, 2.6, 17.2}),
			block("box", vec{3.2, 0, -16.9}, vec{8, 2.6, 16.2}), block("box", vec{9.3, 0, -16.1}, vec{1, 2.6, 17.8}), block("box", vec{4, 2.6, -7.5}, vec{11.6, 0.3, 35}))
		r.Play("wait 1")
		f := r.film(fmt.Sprintf("down w; wait %v; mouse 600 0; wait %v; wait %v; mouse -600 0; wait %[2]v; wait 1; up w; wait 1", 1.58-seconds/2, seconds, 1.49-seconds))
		r.expect(f.nearest > 0.9 && f.fastestPitch < 60 && r.feet().Z() < -12, fmt.Sprintf("it comes to %.2f m, and pitches at %.0f°/s", f.nearest, f.fastestPitch))
	})
}

func TestWalkingAwayFromAWallGoesUpTheScreen(t *testing.T) {
	atEveryRate(t, []float64{2.3, 3, 9}, func(t *testing.T, hz, ceiling float64) {
		r := agileOn(t, hz, wallBehind(4), block("box", vec{0, ceiling, 0}, vec{60, 1, 60}))
		r.Play("down s; wait 1.5; up s; wait 1.5")
		worst := 0.0
		r.AfterTick = func() { worst = max(worst, math.Abs(r.view().Angles().Yaw)) }
		r.Play("down w; wait 1.5")
		r.near("degrees between forward and the view", worst, 0, 20)
	})
}

func TestAnOpenLiftPassesFloorsWithoutPumping(t *testing.T) {
	atEveryRate(t, []float64{5, 8, 14}, func(t *testing.T, hz, seconds float64) {
		const floors = "repeat = { count = 4, step = [0, 4, 0] }"
		level := floorWith(t, block("box", vec{0, 0, 0}, vec{2.9, 0.2, 2.9}, fmt.Sprintf("move = { by = [0, 16, 0], seconds = %v, pause = 2 }", seconds)),
			block("box", vec{0, 3.7, 6.75}, vec{24, 0.5, 10.5}, floors), block("box", vec{-6.75, 3.7, 0}, vec{10.5, 0.5, 3}, floors), block("box", vec{6.75, 3.7, 0}, vec{10.5, 0.5, 3}, floors))
		for _, profile := range []string{"agile", "guarded"} {
			r := start(t, sim.Options{Level: level, Profile: profile, Spawn: &vec{0, 0.2, 0}})
			r.Hz = hz
			f := r.film(fmt.Sprint("wait ", seconds+1.8))
			r.expect(countStrokes(f.distances, 1) < 4 && r.distance() > 5, fmt.Sprintf("%s makes %d strokes, and ends %.1f m away", profile, countStrokes(f.distances, 1), r.distance()))
		}
	})
}

func TestAtAFlatWallItRestsOnTheSameSideAtEveryFrameRate(t *testing.T) {
	for _, ceiling := range []float64{2.1, 2.6, 9} {
		var eyes []vec
		for _, hz := range []float64{30, 50, 60, 90, 144, 240} {
			r := agileOn(t, hz, wallBehind(3), block("box", vec{0, ceiling, 0}, vec{60, 1, 60}))
			r.Play("down s; wait 1.5; up s; wait 2")
			eyes = append(eyes, r.view().Position)
			r.expect(r.view().Position.X() > -0.1 && r.distance() > 1, fmt.Sprintf("under %g m the eye rests at %.2f", ceiling, eyes))
		}
	}
}

func TestItComesToRestWhereverThePlayerStops(t *testing.T) {
	vent := []string{wallBehind(2), block("box", vec{0, 1.95, -1}, vec{8, 1, 4}), block("box", vec{0.9, 0, -1}, vec{0.4, 2, 4}), block("box", vec{-0.9, 0, -2}, vec{0.4, 2, 4})}
	var poles []string
	for row := range 7 {
		poles = append(poles, post("cylinder", -6+0.3*float64(row%3), 1.3*float64(row-3)+0.6, 0.1+0.03*float64(row))+"\nrepeat = { count = 10, step = [1.3, 0, 0] }")
	}
	for name, pieces := range map[string][]string{"a cramped room": crampedRoom, "a vent": vent, "poles": poles} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, dice, restless := agileOn(t, 60, pieces...), rand.New(rand.NewPCG(3, 4)), 0
			for stop := range orIfShort(40, 6) {
				r.Hz = frameRates[stop%2]
				r.Play("teleport 0 0 0;" + restlessLeg(dice) + restlessLeg(dice) + "stick left 0 0; wait 3.5")
				rest, moved := r.view(), 0.0
				r.AfterTick = func() {
					moved = max(moved, r.view().Position.Sub(rest.Position).Len(), mgl64.Abs(r.view().FOV-rest.FOV), r.view().Forward().Sub(rest.Forward()).Len())
				}
				r.Play("wait 1")
				if r.AfterTick = nil; moved > 1e-4 {
					restless++
					t.Logf("stop %d: it moves by %.4f at %.2f m", stop, moved, r.distance())
				}
			}
			r.near("the stops at which it goes on moving", float64(restless), 0, 0)
		})
	}
}

func TestWithAutoTurnOffTheViewNeitherTurnsNorWidensAndKeepsThePlayer(t *testing.T) {
	r, dice := agileOn(t, 60, crampedRoom...), rand.New(rand.NewPCG(1, 2))
	r.Play("set auto_turn 0; tick")
	script := ""
	for range 20 {
		script += restlessLeg(dice)
	}
	widest := 0.0
	r.after(systems.InFrame, func(donburi.World) { widest = max(widest, part(r, components.Camera).View.FOV) })
	f := r.film(script)
	r.near("degrees of unasked turn", spread(f.yaws)+spread(f.pitches), 0, 1e-9)
	r.near("the widest lens", widest, 60, 0)
	r.near("the share of frames without the chest", float64(f.lost)/float64(len(f.yaws)), 0, 0.005)
}

func TestARestingCameraWakesWhenTheWallGoes(t *testing.T) {
	r := agileOn(t, 60, wallBehind(0.5, "name = 'wall'"))
	r.Play("wait 5")
	r.expect(r.drift() > 10 && r.view().FOV > 70, "it has given way")
	r.World().Remove(components.Named(r.World(), "wall"))
	r.Play("wait 3")
	r.expect(r.drift() < 1e-4 && r.view().FOV == 60 && r.arm() > 5.99, "it is back at full length")
}

func TestAHeldTurnLetsGoBeforeItLosesThePlayer(t *testing.T) {
	r := agileOn(t, 60, wallBehind(0.4), block("box", vec{0.9, 0, 0}, vec{1, 12, 1}), block("box", vec{-0.9, 0, 0}, vec{1, 12, 1}))
	r.Play("mouse 0 -300; tick; wait 2")
	r.expect(r.drift() > 35, "the view has turned far down, in the niche")
	f := r.film("down w; wait 2")
	r.near("seconds without the chest", float64(f.lost)/r.Hz, 0, 0.1)
}
