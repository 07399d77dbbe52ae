package audit

import (
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestWhatIsCutAwayHidesNothing(t *testing.T) {
	for _, profile := range []string{"top_down", "side_on"} {
		game := simtest.New(t, sim.Options{Loaded: loaded(t, "spawn = [0, 0, 0]\n"+plane(50)+box(0, 0, 2, 40, 12, 1)), Profile: profile})
		game.Play("wait 0.5")
		judge := new(Judge).Watch(game.World())
		if got, _ := judge(); got != (Verdict{}) {
			t.Errorf("%s, with the wall cut: %+v", profile, got)
		}
		camera, _ := relations.ActiveCamera(game.World())
		components.Get(game.World(), camera, components.Cutaway).Enabled = false
		game.Play("tick")
		if got, _ := judge(); got != (Verdict{Hidden: true, ChestCut: true}) {
			t.Errorf("%s, with the wall whole: %+v", profile, got)
		}
	}
}

func TestFiguresThatDoNotApplyAreNamed(t *testing.T) {
	above, armed := &Result{Profile: "top_down", Hidden: 2}, &Result{Profile: "agile", Comfort: Comfort{Score: 9}}
	above.leaveOutArm()
	cells := tables[0].Row(above)
	if cells[2] != "n/a" || !slices.Contains(cells, "2.0 s") || slices.Contains(armed.Cells(), "n/a") || !strings.Contains(above.Summary(), "do not apply") {
		t.Errorf("got %v and %q", cells, above.Summary())
	}
	if compareResults(armed, above) >= 0 {
		t.Error("a profile with no score ranks first")
	}
}
