package overlay

import (
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/tuning"
)

func TestTheListOfProfilesFitsAPhoneAndFollowsTheBindings(t *testing.T) {
	o := narrowOverlay(t, 667)
	if o.profileKeys() != "" {
		t.Errorf("a game without the keys shows %q", o.profileKeys())
	}
	library := tuning.Of(o.world)
	library.Numbered, library.List = true, library.List[:5]
	library.List[1].Name, library.List[1].About = strings.Repeat("long", 20), strings.Repeat("wordy ", 10)
	table := o.layOutProfiles(320 - 2*margin)
	if table.width > 320-2*margin || table.rows[4].key != "5" || !table.rows[4].chosen || strings.Join(table.rows[0].about, " ") != library.List[0].About {
		t.Errorf("got %+v", table)
	}
	if !slices.Contains(o.controls(), control{"1–5", "choose a camera"}) {
		t.Errorf("the help has %v", o.controls())
	}
}

func TestTheListShowsAfterAChangeUntilTheHelpKey(t *testing.T) {
	list := tuning.Of(narrowOverlay(t, 667).world).List
	var c choice
	for i, step := range []struct {
		profile          int
		tick             uint64
		helpHidden, want bool
	}{{0, 1, false, false}, {1, 2, false, true}, {1, 6, false, true}, {1, 8, false, false}, {8, 9, false, true}, {8, 10, true, false}, {8, 11, false, false}} {
		c.observe(list[step.profile], &components.FrameData{Tick: step.tick, RealDT: 1}, step.helpHidden)
		if c.fresh() != step.want {
			t.Errorf("step %d: shown is %v", i, c.fresh())
		}
	}
}
