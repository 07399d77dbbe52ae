package audit

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

var roomyFlat = "spawn = [-5, 0, 0]\n" + flat(0, 1.2)

func TestComfortIsMeasuredThroughOneLensWhateverTheMix(t *testing.T) {
	mixed := run(t, roomyFlat, Options{Seconds: 40, Shots: true}).Profiles[0]
	narrow := run(t, roomyFlat, Options{Seconds: 40, Shots: true, FOV: 32}).Profiles[0]
	pinned := run(t, roomyFlat, Options{Seconds: 40, Shots: true, FOV: 60}).Profiles[0]
	if mixed.Comfort != pinned.Comfort || mixed.ComfortFrames != 3*walkTicks || mixed.Frames != 5*walkTicks {
		t.Errorf("%+v\n%+v", mixed.Comfort, pinned.Comfort)
	}
	if mixed.Crowded == 0 || mixed.LurchesPerMinute == 0 || mixed.MeanDrift > 1e-3 || narrow.OutOfFrame <= mixed.OutOfFrame {
		t.Errorf("%+v\n%+v", mixed.Comfort, narrow.Comfort)
	}
}

func TestAFrameIsMeasuredFromTheRealChestAndTheChosenDirection(t *testing.T) {
	game := simtest.New(t, sim.Options{Loaded: loaded(t, "spawn = [0, 0, 0]\n"+plane(50))})
	game.Play("tick")
	entity, camera := relations.ActiveCamera(game.World())
	tracking := components.Get(game.World(), entity, components.Tracking)
	tracking.ChestHeight = 0.4
	chosen := components.Get(game.World(), entity, components.Orbit).State.Angles
	camera.View.Shot = qcam.ArmShot(tracking.Chest(), chosen, 0.3, 60)
	f := observe(game.Game, frame{seen: true, distance: 0.4})
	if !f.crowded() || !f.lurched() || f.offScreen || math.Abs(f.rush-0.1) > 1e-9 || f.drift > 1e-6 {
		t.Errorf("%+v", f)
	}
	for turn, off := range map[float64]bool{29: false, 31: true} {
		camera.View.Rotation = qcam.Angles{Yaw: chosen.Yaw, Pitch: chosen.Pitch + turn}.Rotation()
		f = observe(game.Game, frame{seen: true, distance: 0.32})
		if f.offScreen != off || f.lurched() || math.Abs(f.drift-turn) > 1e-6 {
			t.Errorf("turned by %g: %+v", turn, f)
		}
	}
}

func TestAPostCrossesAndAWallHides(t *testing.T) {
	for _, c := range []struct {
		width float64
		slim  bool
		want  Verdict
	}{
		{0.1, true, Verdict{Crossed: true, ChestCut: true, Hidden: true}},
		{0.1, false, Verdict{Behind: true, ChestCut: true, Hidden: true}},
		{2, true, Verdict{Behind: true, ChestCut: true, Hidden: true}},
	} {
		game := simtest.New(t, sim.Options{Loaded: loaded(t, "spawn = [0, 0, 0]\n"+plane(50)+box(0, 0, 2, c.width, 4, 0.1))})
		game.Play("tick")
		view := qcam.View{Shot: qcam.ArmShot(mgl64.Vec3{0, 1.4, 0}, qcam.Angles{}, 5, 60), Aspect: 2, Near: 0.1}
		got := judgeFrame(game.World(), new(Judge).obstacles(game.World()), view, sightPoints(view, &components.TrackingData{}), c.slim)
		if got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestEachKindOfSpotReplaysToItsFault(t *testing.T) {
	scene, found := loaded(t, roomyFlat), map[kind]bool{}
	for _, spot := range run(t, roomyFlat, Options{Seconds: 40}).Profiles[0].Worst {
		game := simtest.New(t, sim.Options{Loaded: scene, Profile: "tracking"})
		var last frame
		game.AfterTick = func() { last = observe(game.Game, last) }
		game.Play(spot.Script)
		last.Verdict, _ = new(Judge).Watch(game.World())()
		found[spot.kind] = true
		if last.feet != spot.Feet || !kindTable[spot.kind].shows(&last) {
			t.Errorf("%s: it ends on %+v", spot.Fault, last)
		}
	}
	if !found[kindPop] || !found[kindCrowded] || !found[kindOutOfFrame] || !found[kindLurch] {
		t.Errorf("only %v are listed", found)
	}
}

func TestThePageAgreesWithItself(t *testing.T) {
	report := run(t, roomyFlat, Options{Seconds: 80, Shots: true, Profiles: []string{"spring_arm", "tracking", "tracking", "guarded"}})
	_, page := printed(t, report)
	if report.Best == "spring_arm" || !strings.Contains(page, report.Best+" suits this level best") {
		t.Errorf("the best is %q", report.Best)
	}
	var names []string
	for _, match := range regexp.MustCompile(`download="(.*?)"`).FindAllStringSubmatch(page, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	if all := len(names); all < 12 || len(slices.Compact(names)) != all {
		t.Errorf("the scripts are named %q", names)
	}
	for _, link := range regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(page, -1) {
		if strings.Count(page, ` id="`+link[1]+`"`) != 1 {
			t.Errorf("%s leads nowhere", link[0])
		}
	}
	for _, result := range report.Profiles {
		var plain, inShots int
		for _, spot := range result.Worst {
			count(&plain, spot.kind == kindPop && !spot.Shots)
			count(&inShots, spot.kind == kindPop && strings.Contains(spot.Fault, "shots"))
		}
		if plain > result.Pops || inShots > result.PopsInShots {
			t.Errorf("%d and %d pops are listed, for %v", plain, inShots, result.Cells())
		}
	}
}

func TestOnlyAProfileWithTheSlimPartHasCrossedFrames(t *testing.T) {
	posts := "spawn = [0, 0, 0]\n" + plane(30)
	for i := range 25 {
		posts += box(float64(i%5*4-9), 0, float64(i/5*4-9), 0.1, 6, 0.1)
	}
	report := run(t, posts, Options{Seconds: 30, Profiles: []string{"agile", "spring_arm"}})
	if agile, eased := report.Profiles[0], report.Profiles[1]; agile.Crossed == 0 || agile.Behind > 0 || eased.Crossed > 0 || eased.Behind == 0 {
		t.Errorf("got %v and %v", agile.Cells(), eased.Cells())
	}
}
