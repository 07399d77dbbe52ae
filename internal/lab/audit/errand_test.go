package audit

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// trail is where a bot's feet were, and which way it chose to look, on each tick.
type trail struct {
	feet []mgl64.Vec3
	yaw  []float64
}

func replayed(t *testing.T, scene *scenes.Scene, profile string, p plan) (made trail) {
	game := simtest.New(t, sim.Options{Loaded: scene, Profile: profile})
	game.AfterTick = func() {
		_, feet, _ := game.Player()
		camera, _ := relations.ActiveCamera(game.World())
		made.feet, made.yaw = append(made.feet, feet), append(made.yaw, components.Get(game.World(), camera, components.Orbit).State.Yaw)
	}
	game.Play(p.script(walkTicks))
	return trail{made.feet[setupTicks:], made.yaw[setupTicks:]}
}

func errandsIn(t *testing.T, scene *scenes.Scene, number int) (*ground, []plan) {
	a := &auditor{Options: Options{Scene: scene, Seed: 1}}
	game := simtest.New(t, sim.Options{Loaded: scene})
	game.Tick(0, input.State{})
	player, _, _ := game.Player()
	a.ground = a.explore(game.World(), player)
	plans := make([]plan, number)
	err := onAllCores(number, func(i int) (err error) {
		plans[i], err = a.newErrand(i)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return a.ground, plans
}

func TestErrandsPassDoorsThatAreNotInLine(t *testing.T) {
	for _, door := range []float64{0.9, 1.4} {
		// Three rooms, with one door at the north end of its wall and the other at the south.
		text := "spawn = [-5, 0, 0]\n" + flat(0, 6-0.02) + box(-2.5, 0, door/2+0.05, 0.2, 2.6, 5.9-door) + box(2.5, 0, -door/2-0.05, 0.2, 2.6, 5.9-door)
		scene := loaded(t, text)
		_, plans := errandsIn(t, scene, 4)
		for _, p := range plans {
			path, doors := replayed(t, scene, "tracking", p).feet, 0
			for i := 1; i < len(path); i++ {
				count(&doors, math.Abs(path[i][0]) < 2.5 != (math.Abs(path[i-1][0]) < 2.5))
			}
			if doors < 3 {
				t.Errorf("from %v, it passed %d doors of %g m", p.start, doors, door)
			}
		}
	}
}

func TestAnErrandLooksAfterItsPathLateAndGoesTheSameWayUnderEachProfile(t *testing.T) {
	scene := loaded(t, roomyFlat)
	_, plans := errandsIn(t, scene, 3)
	var askew [2]float64 // degrees from the view to the path, now and half a second before
	for _, p := range plans {
		plain, agile := replayed(t, scene, "tracking", p), replayed(t, scene, "agile", p)
		if plain.feet[walkTicks-1] != agile.feet[walkTicks-1] {
			t.Errorf("it ends at %v and at %v", plain.feet[walkTicks-1], agile.feet[walkTicks-1])
		}
		for i := hz; i < walkTicks; i++ {
			for k, then := range []int{i, i - hz/2} {
				if step := plain.feet[then].Sub(plain.feet[then-1]); step.Len() > 0.01 {
					askew[k] += math.Abs(math.Remainder(qcam.AnglesToward(step).Yaw-plain.yaw[i], 360)) / float64(len(plans)*walkTicks)
				}
			}
		}
	}
	if askew[1] > 0.8*askew[0] || askew[1] > 45 {
		t.Errorf("the view is %.0f° from the path, and %.0f° from the path before", askew[0], askew[1])
	}
}

func TestErrandsKeepMovingThroughARealLevelsNarrows(t *testing.T) {
	const file = "../../../../shared/levels/dungeon.obj"
	if _, err := os.Stat(file); err != nil || testing.Short() {
		t.Skip("it needs the dungeon, and some seconds")
	}
	scene, err := scenes.Load(file, scenes.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	g, plans := errandsIn(t, scene, 8)
	narrow := func(feet mgl64.Vec3) bool { // the dungeon's arches leave at most 6 cells of floor across
		span := func(x, z int) (n int) {
			for n < 8 && g.find(g.beside(feet, (n+1)*x, (n+1)*z)) >= 0 {
				n++
			}
			return n
		}
		return 1+min(span(1, 0)+span(-1, 0), span(0, 1)+span(0, -1)) <= 6
	}
	var metres [2]float64
	var narrows [2]int
	for i, errand := range plans {
		for k, p := range []plan{errand, newPlan(1, i, errand.start, referenceSize, false)} {
			path := replayed(t, scene, "tracking", p).feet
			metres[k] += path[walkTicks-1].Sub(path[0]).Len() / float64(len(plans))
			for tick := hz / 2; tick < walkTicks; tick += hz / 10 {
				count(&narrows[k], narrow(path[tick]) && !narrow(path[tick-hz/10]))
			}
		}
	}
	t.Logf("errands and restless walks end %.0f m from their starts, and enter %d narrows", metres, narrows)
	if metres[0] < 20 || narrows[0] < 2*len(plans) {
		t.Fail()
	}
}

func TestErrandsCountTowardSafetyAlone(t *testing.T) {
	report := run(t, roomyFlat, Options{Profiles: []string{"spring_arm"}})
	got := report.Profiles[0]
	if got.Frames != 2*walkTicks || got.ComfortFrames != walkTicks || got.Errands.ComfortFrames != walkTicks || got.Errands.Behind == 0 || got.Behind < got.Errands.Behind {
		t.Errorf("got %v and %+v", got.Cells(), got.Errands)
	}
	if table, page := printed(t, report); !strings.Contains(table, "\nErrands") || !strings.Contains(page, "<h2>Errands") {
		t.Error(table)
	}
	replays := 0
	for _, spot := range run(t, roomyFlat, Options{Seconds: 40, Profiles: []string{"spring_arm"}}).Profiles[0].Worst {
		if strings.HasSuffix(spot.Fault, "on an errand") {
			game := simtest.New(t, sim.Options{Loaded: loaded(t, roomyFlat), Profile: "spring_arm"})
			game.Play(spot.Script)
			verdict, _ := new(Judge).Watch(game.World())()
			_, feet, _ := game.Player()
			count(&replays, feet == spot.Feet && (verdict.Behind || verdict.Clipped))
		}
	}
	if replays == 0 {
		t.Error("no spot of an errand replays to its fault")
	}
}
