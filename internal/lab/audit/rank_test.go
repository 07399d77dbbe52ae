package audit

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func named(name, piece string) string { return piece + "name = '" + name + "'\n" }

// alcove is a low, narrow room that is open to +Z.
func alcove(name string, x float64) string {
	return named(name, box(x-0.8, 0, 0, 0.2, 2, 4)) + named(name, box(x+0.8, 0, 0, 0.2, 2, 4)) +
		named(name, box(x, 0, -2, 1.8, 2, 0.2)) + named(name, box(x, 2, 0, 1.8, 0.2, 4))
}

const inTheYard = "spawn = [0, 0, 8]\n"

func TestSeedsAgreeOnTheTightPlacesAndNameTheirCause(t *testing.T) {
	if testing.Short() {
		t.Skip("ranks a level twice")
	}
	level := inTheYard + plane(30) + alcove("west", -10) + alcove("east", 10)
	for seed := range uint64(2) {
		report := runWhole(t, level, Options{Seed: seed + 1, Seconds: 150, Profiles: []string{"guarded"}})
		var blockers []string
		for _, place := range report.MendFirst[:2] {
			blockers = append(blockers, place.Blocker)
			if x := mgl64.Abs(place.Feet[0]); x < 9 || x > 11 || place.Kind != "crowded" || !strings.Contains(place.Cause, "crowded") {
				t.Errorf("seed %d: at %v, %s: %s", seed, place.Feet, place.Kind, place.Cause)
			}
		}
		if slices.Sort(blockers); !slices.Equal(blockers, []string{"east", "west"}) {
			t.Errorf("seed %d blames %q", seed, blockers)
		}
	}
}

func TestRankingChangesNoFigureAndAPlacesScriptEndsOnItsFault(t *testing.T) {
	level := inTheYard + plane(20) + alcove("nook", 0)
	report, bare := runWhole(t, level, Options{Pictures: true}), run(t, level, Options{})
	if got, want := report.Profiles[0].Cells(), bare.Profiles[0].Cells(); !slices.Equal(got, want) || !reflect.DeepEqual(report.Profiles[0].faults, bare.Profiles[0].faults) {
		t.Errorf("got %v, and without the ranking %v", got, want)
	}
	place := report.MendFirst[0]
	game := simtest.New(t, sim.Options{Loaded: loaded(t, level), Profile: place.Profile})
	game.Play(place.Script)
	if last := observe(game.Game, frame{}); last.feet != place.Feet || !last.crowded() {
		t.Errorf("the script ends at %v, %.2f m from the eye, and not on %s at %v", last.feet, last.distance, place.Fault, place.Feet)
	}
	table, page := printed(t, report)
	if spots := len(report.MendFirst) + len(report.Profiles[0].Worst); strings.Count(page, `<img src="data:image/png`) != spots || strings.Count(page, "<ol") != 1 {
		t.Errorf("the page lacks one ranking, or a picture for each of %d spots", spots)
	}
	if !strings.Contains(table, "1. At "+coordinates(place.Feet)+": "+place.Cause) || !strings.Contains(table, "In the way: nook.") || !strings.Contains(page, "<b>nook</b>") {
		t.Error(table)
	}
}

func TestTheCauseIsWhatSpoilsMostUnlessItIsAWall(t *testing.T) {
	g := &ground{cells: cells{cellSize: 1, cellHeight: 1.5}}
	w := &walked{frames: make([]frame, rewalkTicks)}
	for i := range w.frames {
		w.frames[i] = frame{seen: true, size: 1, distance: 3}
	}
	for i := 100; i < 142; i++ {
		w.frames[i].distance, w.frames[i].offScreen = 0.5, true
	}
	w.frames[100].growth, w.frames[200].growth = -2, 2
	crowded := &area{walks: 1}
	crowded.tally(g, w, true)
	if crowded.cause() != kindCrowded || crowded.share(kindCrowded) != 0.2 || crowded.spoiled[kindLurch] != joltTicks || crowded.spoiled[kindOutOfFrame] != 0 {
		t.Errorf("%v of %d frames are spoiled", crowded.spoiled, crowded.frames)
	}
	w.frames[50].Clipped = true
	clipped := &area{walks: 1}
	if clipped.tally(g, w, true); clipped.cause() != kindWall {
		t.Errorf("%v of %d frames are spoiled, with a wall", clipped.spoiled, clipped.frames)
	}
}

func TestAFallOffTheLevelIsNoSpot(t *testing.T) {
	report := runWhole(t, "spawn = [0, 0, 0]\n"+plane(5), Options{Seconds: 60})
	result := report.Profiles[0]
	if result.Pops == 0 {
		t.Fatal("no bot fell past the edge")
	}
	spots := slices.Clone(result.Worst)
	for _, place := range report.MendFirst {
		spots = append(spots, place.Spot)
	}
	for _, spot := range spots {
		if spot.Feet[1] < -0.2 {
			t.Errorf("%s, at %v", spot.Fault, spot.Feet)
		}
	}
}

func TestADropToALowerFloorIsNoFall(t *testing.T) {
	a, err := newAuditor(Options{Scene: loaded(t, "spawn = [0, 8, 0]\n"+plane(100)+box(0, 0, 0, 2, 8, 2)), Profiles: []string{"tracking"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, ticks := range []int{50, 150} { // in the air, and landed
		p := plan{size: referenceSize, start: mgl64.Vec3{0, 8, 0}, legs: []leg{{commands: "stick left 0 -1\n", ticks: ticks}}}
		frames, err := a.walk(&p, "tracking", false)
		if err != nil || frames[ticks-1].feet[1] > 7.5 || slices.ContainsFunc(frames, func(f frame) bool { return f.fell }) {
			t.Errorf("after %d ticks: %+v, %v", ticks, frames[ticks-1], err)
		}
	}
}

func TestALevelThatStartsOnALiftIsAudited(t *testing.T) {
	lift := box(0, -0.3, 0, 1.9, 0.3, 1.9) + "move = {by = [0, 12, 0], seconds = 3, pause = 0.5}\n"
	shaft := box(1.1, -1, 0, 0.2, 18, 2.4) + box(-1.1, -1, 0, 0.2, 18, 2.4) + box(0, -1, 1.1, 2.4, 18, 0.2) + box(0, -1, -1.1, 2.4, 18, 0.2)
	for name, below := range map[string]string{"over a floor": box(0, -1.3, 0, 8, 1, 8), "over nothing": ""} {
		report := runWhole(t, "spawn = [0, 0.1, 0]\n"+lift+shaft+below, Options{})
		if result := report.Profiles[0]; result.Frames < walkTicks || result.Crowded == 0 {
			t.Errorf("%s: %s", name, result.Summary())
		}
	}
}

func TestTheWarningNamesTheLargerCause(t *testing.T) {
	for _, c := range []struct {
		covered, unreached float64 // beside 100 m² that is reachable
		longer, outOfReach bool
	}{{0.16, 145, true, false}, {0.16, 0, true, false}, {0.8, 145, false, true}, {0.16, 400, true, true}, {0.8, 10, false, false}} {
		r := &Report{Area: 100, Unreached: c.unreached, Seen: c.covered * 100 / (100 + c.unreached), ground: &ground{}}
		if text := r.warning(); strings.Contains(text, "for longer") != c.longer || strings.Contains(text, "cannot walk") != c.outOfReach {
			t.Errorf("%+v: %q", c, text)
		}
	}
}
