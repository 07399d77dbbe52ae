package overlay

import (
	"slices"
	"strings"
	"testing"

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
