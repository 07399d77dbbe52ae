//go:build !release

package sim_test

import (
	"slices"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/inspect"
	"github.com/quell-go/quell/sim"
)

type windData struct {
	Gusts int `range:"0,10" unit:"a minute"`
}

var wind = donburi.NewComponentType[windData]()

// reach presses Down until a row is selected.
func (r *rig) reach(section, key string) {
	r.t.Helper()
	panel := inspect.Of(r.World())
	if !slices.ContainsFunc(panel.Rows, func(row inspect.Row) bool { return row.Section == section && row.Key == key }) {
		r.t.Fatalf("the inspector has no %s.%s", section, key)
	}
	for panel.Rows[panel.Selected].Section != section || panel.Rows[panel.Selected].Key != key {
		r.Play("down down; tick; up down; tick")
	}
}

func TestTheInspectorTunesLiveAndSavesAProfileThatReadsBack(t *testing.T) {
	t.Chdir(t.TempDir())
	r := onFloor(t)
	r.Play(click + "down f1; tick")
	r.expect(!r.line().Captured, "F1 frees the cursor")
	r.reach("Arm", "length")
	r.tap("left")
	r.near("the arm after a key", r.arm(), 5.9, 1e-9)
	panel := inspect.Of(r.World())
	r.Playf("pointer %v %v; down mouse_left; tick; pointer %v 0; tick; up mouse_left", panel.Left+inspect.SliderLeft,
		inspect.ListTop+(panel.Selected-panel.First)*inspect.RowHeight+5, panel.Left+inspect.SliderLeft+inspect.SliderWidth/5.0)
	r.near("the arm after a drag", r.arm(), 4, 1e-9)
	r.expect(!r.line().Captured, "clicking the panel captures nothing")
	r.reach("CameraSettings", "zoom_speed")
	r.Play("down shift; down right; tick; up right; up shift; down escape; tick; down backspace; wait 1.1")
	r.expect(!r.WantsToQuit() && !panel.Open, "Escape only closes it")
	r.near("the arm after a respawn", r.arm(), 4, 1e-9)

	path, err := r.SaveProfile()
	r.must(err)
	again := start(t, sim.Options{Profile: path})
	again.Play(click + "wheel 1; tick")
	again.near("the saved arm", again.arm(), 4, 1e-9)
	again.near("the fov after a notch", again.view().FOV, 54, 1e-9)
	other, err := start(t, sim.Options{}).SaveProfile()
	r.expect(err == nil && other != path, "another game does not overwrite it")
}

func TestAUsersComponentAppearsInTheInspector(t *testing.T) {
	r := onFloor(t)
	entity := components.Spawn(r.World(), components.With(wind, windData{9}))
	r.tap("f1")
	r.reach("windData", "windData")
	r.tap("enter")
	r.reach("windData", "gusts")
	r.Play("down right; wait 1")
	r.expect(components.Get(r.World(), entity, wind).Gusts == 10, "it is tuned within its range")
}

func TestArrowsThatAreBoundToWalkingServeTheOpenInspectorAlone(t *testing.T) {
	r := onFloor(t)
	r.Play("bind forward up w; down f1; tick; down up; wait 0.5")
	r.expect(r.feet() == vec{}, "the arrow does not walk")
	r.Play("down w; wait 0.5")
	r.expect(r.feet()[2] < -2, "W still does")
}
