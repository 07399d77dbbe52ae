//go:build !release

package sim_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/internal/authoring/tuning"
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

func TestThePartInForceComesFirstAndTheOthersSaySo(t *testing.T) {
	for _, c := range []struct {
		scene, profile, first string
		idle                  map[string]bool
	}{
		{"versus", "", "Framing", map[string]bool{"Arm.Arm": true, "Arm.length": true, "Orbit.Orbit": true, "Framing.margin": false, "Shake.Shake": false}},
		{"arena", "tracking", "CameraSettings", map[string]bool{"Arm.length": false, "Arm.probe_radius": false}},
		{"arena", "spring_arm", "SpringArm", map[string]bool{"Arm.length": false, "Arm.probe_radius": true}},
		{"arena", "guarded", "CameraSettings", map[string]bool{"Arm.Arm": false, "Arm.clearance": true}},
		{"arena", "first_person", "FirstPerson", map[string]bool{"Arm.length": true, "FirstPerson.eye_height": false, "Orbit.Orbit": false}},
		{"arena", "side_on", "SideOn", map[string]bool{"Arm.length": false, "Arm.probe_radius": true}},
	} {
		r := start(t, sim.Options{Scene: c.scene, Profile: c.profile})
		r.Play("tick; down f1; tick")
		rows := inspect.Of(r.World()).Rows
		if rows[0].Section != c.first || !rows[0].Expanded {
			t.Errorf("%s %s: %s comes first", c.scene, c.profile, rows[0].Section)
		}
		for name, want := range c.idle {
			i := slices.IndexFunc(rows, func(row inspect.Row) bool { return row.Section+"."+row.Key == name })
			if i < 0 || rows[i].Idle != want {
				t.Errorf("%s %s: %s (row %d) should have idle = %v", c.scene, c.profile, name, i, want)
			}
		}
	}
}

func TestTheSelectionFollowsAPartThatLeavesTheTop(t *testing.T) {
	r := start(t, sim.Options{Scene: "versus"})
	r.Play("tick; down f1; tick")
	r.reach("Framing", "enabled")
	r.Play("down enter; tick; tick; tick")
	panel := inspect.Of(r.World())
	selected := panel.Rows[panel.Selected]
	r.expect(panel.Rows[0].Section != "Framing" && selected.Section == "Framing" && selected.Key == "enabled", "the switch stays selected")
}

func TestATrackpadScrollsTheInspectorAsFarAsAWheel(t *testing.T) {
	r := onFloor(t)
	r.Play("size 1280 300; down f1; tick")
	for range 20 {
		r.Play("wheel -0.05; tick")
	}
	r.near("rows after a notch in small steps", float64(inspect.Of(r.World()).First), 3, 0)
	r.Play("wheel -1; tick")
	r.near("rows after another", float64(inspect.Of(r.World()).First), 6, 0)
}

func TestTheInspectorFitsANarrowWindowAndItsTextIsAProfile(t *testing.T) {
	for _, width := range []int{320, 375} {
		r := onFloor(t)
		r.Playf("size %d 667; down f1; tick", width)
		r.reach("Arm", "length")
		panel := inspect.Of(r.World())
		r.expect(panel.Left >= 0 && panel.Left+panel.Width <= float64(width), "the panel is on screen")
		r.Playf("pointer %v %v; down mouse_left; tick", panel.Left+panel.SliderLeft+panel.SliderWidth/5,
			inspect.ListTop+(panel.Selected-panel.First)*inspect.RowHeight+5)
		r.near("the arm after a click", r.arm(), 4, 1e-9)

		path := filepath.Join(t.TempDir(), "downloaded.toml")
		r.must(os.WriteFile(path, []byte(inspect.ProfileText(r.World())), 0o600))
		again := start(t, sim.Options{Profile: path})
		r.expect(slices.Equal(tuning.Of(again.World()).Current().Settings(), tuning.Of(r.World()).Current().Settings()), "every key reads back")
	}
}

func TestTunedPlayerRowsOutliveARespawnAndASaveSaysThatItLeftThemOut(t *testing.T) {
	r := onFloor(t)
	r.tap("f1")
	r.reach("Arm", "length")
	r.tap("left")
	r.expect(inspect.Of(r.World()).NotSaved() == "", "a camera's rows are all saved")
	r.reach("Player", "Player")
	r.Play("down enter; tick; up enter; tick")
	r.reach("Player", "walk_speed")
	r.Play("down shift; down right; tick; up right; up shift; down escape; tick; down backspace; wait 1.2")
	r.near("the walking speed after a respawn", components.Get(r.World(), r.player(), components.Character).Config.WalkSpeed, 6, 1e-9)
	r.expect(strings.Contains(inspect.Of(r.World()).NotSaved(), "[player]"), "a save says where the Player rows belong")
}
