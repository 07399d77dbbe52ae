//go:build !release

package sim_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/sim"
)

// unfoldAll opens the inspector and each of its headings.
func (r *rig) unfoldAll() *inspect.Panel {
	r.Play("tick;" + strokes("f1"))
	panel := inspect.Of(r.World())
	for i := len(panel.Rows) - 1; i >= 0; i-- {
		if panel.Selected = i; panel.Rows[i].Heading && !panel.Rows[i].Expanded {
			r.Play("down right; up right; tick; tick")
		}
	}
	return panel
}

func TestPartsThatAreOnComeFirstAndEachOfTheCamerasRowsIsExplained(t *testing.T) {
	rows := start(t, sim.Options{Scene: "arena", Profile: "agile"}).unfoldAll().Rows
	firstOff := slices.IndexFunc(rows, func(row inspect.Row) bool { return row.Off })
	if firstOff < 0 || slices.ContainsFunc(rows[firstOff:], func(row inspect.Row) bool { return !row.Off }) {
		t.Errorf("a part that is on follows row %d, which is off", firstOff)
	}
	for _, row := range rows {
		if row.Section != "Player" && row.Key != "CameraSettings" && row.Meaning() == "" {
			t.Errorf("%s.%s has no meaning", row.Section, row.Key)
		}
		if row.Section == "Damping" && row.Key == "lag y" && row.Meaning()[:34] != "The time by which the pivot trails" {
			t.Errorf("damping's lag means %q", row.Meaning())
		}
	}
}

func TestASettingThatIsNotInForceDoesNotChangeTheView(t *testing.T) {
	for _, name := range assets.ProfileNames() {
		plain, tuned := start(t, sim.Options{Scene: "camera_test", Profile: name}), start(t, sim.Options{Scene: "camera_test", Profile: name})
		for _, row := range tuned.unfoldAll().Rows {
			if row.Idle && !row.Heading && row.Value.Kind() == reflect.Float64 {
				row.Value.SetFloat(0.8 * row.Number())
			}
		}
		tuned.Play(strokes("f1"))
		plain.Playf("wait %v", float64(tuned.line().Tick)/60)
		for _, script := range []string{click + "teleport -11 0 0; down s; wait 0.3", "mouse 160 -40; wait 0.3", "mouse -90 90; wait 0.3"} {
			plain.Play(script)
			tuned.Play(script)
			if plain.view() != tuned.view() {
				t.Errorf("%s: a row that is not in force moved the view", name)
			}
		}
	}
}

func TestResetTakesBackTuningExactlyEvenInAnotherScene(t *testing.T) {
	r := start(t, sim.Options{Scene: "world", Profile: "top_down"})
	loaded := tuning.Of(r.World()).Current().Settings()
	isAsLoaded := func() bool { return slices.Equal(tuning.Of(r.World()).Current().Settings(), loaded) }
	r.Play("tick;" + strokes("f1"))
	r.reach("Arm", "length")
	r.Play(strokes("left left f3"))
	r.expect(isAsLoaded(), "F3 gives back the profile's 12 m, not the default")
	r.Play(strokes("left down down down right escape n f1"))
	r.reach("Arm", "Arm")
	panel := inspect.Of(r.World())
	r.expect(!isAsLoaded() && panel.Rows[panel.Selected].Tuned, "the heading shows that two rows are tuned")
	r.Playf("pointer %v %v; down mouse_left; tick", panel.Left+panel.Width-1.5*inspect.SaveWidth, inspect.Top+10)
	r.expect(isAsLoaded() && !panel.Rows[panel.Selected].Tuned && !panel.SaveWanted, "the button resets both")
}

func TestTheRightButtonLooksAboutWhileTheInspectorIsOpen(t *testing.T) {
	for _, keys := range []string{"f1", "tab f1"} {
		r := start(t, sim.Options{Scene: "arena", Profile: "shoulder"})
		r.Play("tick;" + strokes(keys))
		before := r.view()
		r.Play("down mouse_right; tick; mouse 200 0; wait 0.5")
		r.expect(r.view().Angles().Yaw < before.Angles().Yaw-15 && r.view().FOV == before.FOV, keys+": it turns, and does not aim")
		r.Play("up mouse_right; tick")
		turned := r.view().Angles().Yaw
		r.Play("mouse 200 0; tick")
		r.near("the yaw once it is let go", r.view().Angles().Yaw, turned, 0.01)
		r.expect(!r.line().Captured && inspect.Of(r.World()).Open, keys+": the panel has the cursor again")
	}
}
