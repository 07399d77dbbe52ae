package audit

import (
	"math"
	"slices"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-4 }

func TestAStrokeCountsOnceFromItsLastExtreme(t *testing.T) {
	for _, c := range []struct {
		values []float64
		want   int
	}{
		{[]float64{0, 5, 0, 5}, 0},
		{[]float64{0, 3, 6, 12, 40}, 1},
		{[]float64{0, -3, 3}, 1},
		{[]float64{0, 3, -3}, 1},
		{[]float64{0, 10, 6, 20, 16, 30}, 1},
		{[]float64{0, 6, 20, 17, 14}, 2},
		{[]float64{0, -6, 0, -6, -2}, 3},
	} {
		var s strokes
		got := 0
		for i := 1; i < len(c.values); i++ {
			count(&got, s.move(c.values[i]-c.values[i-1], 5))
		}
		if got != c.want {
			t.Errorf("%v has %d strokes, not %d", c.values, got, c.want)
		}
	}
}

func TestHalfAMinuteOfMadeUpFrames(t *testing.T) {
	frames := slices.Repeat([]frame{{seen: true, unasked: true, size: 1, distance: 4}}, 30*hz)
	for i := range 100 {
		frames[i].turn, frames[i].growth = qcam.Angles{Yaw: 0.5, Pitch: -0.25}, -0.01
		frames[100+i].turn, frames[100+i].growth = qcam.Angles{Yaw: -0.1, Pitch: 0.04}, 0.003
	}
	frames[300].unasked, frames[300].turn = false, qcam.Angles{Yaw: 90} // a cut, after which strokes start afresh
	frames[301].growth = 0.2
	for i := 400; i < 418; i++ {
		frames[i].blind, frames[i].offScreen, frames[i].distance = true, true, 0.9
		frames[i+100].blind, frames[i+100].authored = true, true
		frames[i+200].distance, frames[i+200].size, frames[i+200].rush = 0.9, 0.5, 0.2
	}
	var c Comfort
	c.tally(frames)
	c.finish(lens{})
	got := []float64{c.TurnPerMinute, c.FastestTurn, c.NodsPerMinute, c.PumpsPerMinute, c.Blind, c.Crowded, c.RushesPerMinute, c.Score}
	want := []float64{178, 45, 6, 2, 0.01, 0.01, 36, 1.0/3 + 1 + 2.0/3 + 178.0/300 + 45.0/95 + 6.0/14 + 2.0/38 + 5}
	if !slices.EqualFunc(got, want, near) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheOffsetAndTheWayAheadOfAGamesView(t *testing.T) {
	game := simtest.New(t, sim.Options{Loaded: loaded(t, "spawn = [0, 0, 0]\n"+plane(50))})
	game.Play("tick\ntick")
	entity, camera := relations.ActiveCamera(game.World())
	tracking, orbit := components.Get(game.World(), entity, components.Tracking), components.Get(game.World(), entity, components.Orbit)
	for _, c := range []struct {
		chosen, shown, offset qcam.Angles
		size                  float64
		blind                 bool
	}{
		{qcam.Angles{Yaw: 175, Pitch: -15}, qcam.Angles{Yaw: -175, Pitch: -20}, qcam.Angles{Yaw: 10, Pitch: -5}, 1, false},
		{qcam.Angles{Pitch: -24}, qcam.Angles{Pitch: -45}, qcam.Angles{Pitch: -21}, 1, true},
		{qcam.Angles{Pitch: -24}, qcam.Angles{Pitch: -45}, qcam.Angles{Pitch: -21}, 0.25, false},
		{qcam.Angles{Pitch: -26}, qcam.Angles{Pitch: -45}, qcam.Angles{Pitch: -19}, 1, false},
		{qcam.Angles{}, qcam.Angles{Yaw: -70}, qcam.Angles{Yaw: -70}, 1, true},
	} {
		orbit.State.Angles, tracking.ChestHeight = c.chosen, c.size*qcam.ChestHeight
		camera.View.Shot = qcam.ArmShot(tracking.Chest(), c.shown, 2, 60)
		f := observe(game.Game, frame{seen: true, distance: 2, offset: qcam.Angles{Yaw: 1}})
		if !f.unasked || !near(f.turn.Yaw, c.offset.Yaw-1) || !near(f.turn.Pitch, c.offset.Pitch) || f.blind != c.blind {
			t.Errorf("%+v: got %+v", c, f)
		}
	}
}

// calmOf measures a script under a real camera.
func calmOf(t *testing.T, level, profile, script string) (c Comfort) {
	game := simtest.New(t, sim.Options{Loaded: loaded(t, "spawn = [0, 0, 0]\n"+level), Profile: profile})
	frames := []frame{{}}
	game.AfterTick = func() { frames = append(frames, observe(game.Game, frames[len(frames)-1])) }
	game.Play(script)
	c.tally(frames)
	c.finish(lens{})
	return c
}

func TestOnlyWhatTheRealCameraDoesUnaskedCounts(t *testing.T) {
	const toTheWallAndBack = "wait 0.2\ndown s\nwait 2.5\nup s\nwait 1\ndown w\nwait 3"
	wall := plane(80) + box(0, 0, 10, 40, 8, 1)
	if c := calmOf(t, wall, "tracking", toTheWallAndBack); c.TurnPerMinute != 0 || c.FastestTurn != 0 || c.nods != 0 || c.pumps != 2 || c.blind != 0 {
		t.Errorf("tracking, at a wall: %+v", c)
	}
	if c := calmOf(t, wall, "agile", toTheWallAndBack); c.nods < 2 || c.turn.over(1) < 10 || c.FastestTurn < 5 {
		t.Errorf("agile, at a wall: %+v", c)
	}
	for name, c := range map[string]Comfort{
		"looking round":  calmOf(t, plane(80), "agile", "down mouse_left\ntick\nup mouse_left\nmouse 3000 100\nwait 2"),
		"teleports":      calmOf(t, wall, "agile", "wait 0.2\nteleport 0 0 9\ntick\nteleport 0 0 -9\nwait 0.2"),
		"a fixed camera": calmOf(t, plane(80)+"[[zone]]\nat = [0, 0, -6]\nsize = [6, 4, 4]\neye = [14, 6, -6]\n", "guarded", "wait 0.2\ndown w\nwait 5"),
	} {
		if c.FastestTurn > 0.01 || c.nods+c.pumps > 0 || name == "a fixed camera" && (c.MeanDrift < 5 || c.blind > 0) {
			t.Errorf("%s: %+v", name, c)
		}
	}
}

func TestTheBestIsTheSafestAndThenTheLowestScore(t *testing.T) {
	results := []*Result{{Clipped: 1, Comfort: Comfort{Score: 1}}, {Comfort: Comfort{Score: 9}}, {PopsPerMinute: 50, Comfort: Comfort{Score: 8}}}
	if best := slices.MinFunc(results, compareResults); best != results[2] {
		t.Errorf("the best is %v", best.Cells())
	}
}
