//go:build !release

package sim_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/authoring/directing"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

const fly = "tick; down tab; tick; up tab; tick; tick; down m; tick; up m; tick;"

// flying starts a level in an empty folder, from the free camera.
func flying(t *testing.T, options sim.Options, files ...string) *rig {
	t.Chdir(t.TempDir())
	putFiles(t, files...)
	options.DemoKeys, options.Profile = true, "agile"
	r := start(t, options)
	r.Play(fly)
	return r
}

// record presses a key, flies on and turns, and returns the view at the key.
func (r *rig) record(key string) qcam.View {
	view := r.view()
	r.tap(key)
	r.Play("mouse 150 20; down d; wait 0.5; up d; wait 1")
	return view
}

func (r *rig) saveLevel() string {
	path, err := r.SaveLevel()
	r.must(err)
	return path
}

func (r *rig) textOf(path string) string {
	text, err := os.ReadFile(path)
	r.must(err)
	return string(text)
}

func (r *rig) seesAs(what string, want qcam.View) {
	r.t.Helper()
	r.near(what+": the way from the eye", r.view().Position.Sub(want.Position).Len(), 0, 0.02)
	r.near(what+": the turn from the direction", r.view().Forward().Sub(want.Forward()).Len(), 0, 0.01)
}

const floorModel = "v -50 0 -50\nv -50 0 50\nv 50 0 50\nv 50 0 -50\nf 1 2 3 4\n"

func TestWhatIsAddedPlaysAtOnceAndTheSameFromTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		before, after sim.Options
	}{
		"a level":         {sim.Options{Level: "a.toml"}, sim.Options{Level: "a.toml"}},
		"a scaled level":  {sim.Options{Level: "a.toml", Scale: 0.7}, sim.Options{Level: "a.toml", Scale: 0.7}},
		"a model":         {sim.Options{Level: `it's "b".obj`, Scale: 2, Spawn: &vec{3, 0, 1}}, sim.Options{Level: `it's "b".toml`}},
		"a name is taken": {sim.Options{Level: "a.obj", Spawn: &vec{}}, sim.Options{Level: "a-2.toml"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := flying(t, c.before, "a.toml", floorList, "a.obj", floorModel, `it's "b".obj`, floorModel)
			zone, first, shot, _, last := r.record("j"), r.record("k"), r.record("l"), r.record("k"), r.record("k")
			world := r.World()
			r.expect(r.saveLevel() == c.after.Level && strings.HasPrefix(r.textOf("a.toml"), floorList), "it writes "+c.after.Level)
			r.must(r.settleFiles())
			r.expect(r.World() == world, "its own writing does not restart the level")
			r.tap("tab")
			c.after.Profile = "agile"
			fresh := start(t, c.after)
			fresh.Play("tick")
			r.near("the way between the two starts", fresh.feet().Sub(r.feet()).Len(), 0, 1e-3)
			for _, game := range []*rig{r, fresh} {
				game.Play("play my_shot_1; wait 1")
				game.seesAs("the shot", shot)
				flight := directing.Of(game.World()).Find("my_flight").Takes[0]
				facing, _ := flight.Rail.FacingAt(0)
				game.near("the turn from the first point's direction", facing.Forward().Sub(first.Forward()).Len(), 0, 0.01)
				game.Playf("play my_flight; wait %g", flight.Seconds)
				game.seesAs("the rail's end", last)
				game.Teleport(zone.Position.Sub(zone.Forward().Mul(zone.Position.Y() / zone.Forward().Y())))
				game.Play("wait 2")
				game.expect(game.looksFrom(0, zone.Position), "the zone's camera watches the place that was looked at")
			}
		})
	}
}

func TestUndoingEverythingGivesTheFileAndTheWorldBack(t *testing.T) {
	text := "\uFEFF# mine\r\nshot = [{ name = 'MY_SHOT_1', eye = [0, 9, 1] }]\r\n" + strings.ReplaceAll(floorList, "\n", "\r\n") + "# end"
	r := flying(t, sim.Options{Level: "a.toml"}, "a.toml", text)
	versions := []string{text}
	for _, key := range strings.Fields("j k l k k") {
		r.record(key)
		versions = append(versions, r.textOf(r.saveLevel()))
	}
	r.expect(fmt.Sprint(directing.Of(r.World()).Names) == "[MY_SHOT_1 my_flight my_shot_2]", "a name in use is passed over")
	r.must(r.SwitchScene("a.toml"))
	r.Play(fly)
	for i := len(versions) - 2; i >= -1; i-- {
		r.Play("down u; tick; up u; tick")
		r.expect(r.textOf(r.saveLevel()) == versions[max(i, 0)], fmt.Sprint("the file is as it was after ", i, " keys"))
	}
	_, zone := components.First(r.World(), components.Zone)
	r.expect(zone == nil && len(directing.Of(r.World()).Names) == 1 && len(directing.Of(r.World()).Rails) == 0, "the world has none of it")
}

func TestAChangedBrokenOrReadOnlyLevelIsLeftAloneAndNothingIsLost(t *testing.T) {
	for name, spoil := range map[string]func(r *rig){
		"changed":   func(r *rig) { putFiles(t, "a.toml", r.textOf("a.toml")+"# typed\n") },
		"broken":    func(r *rig) { r.expect(r.edit("a.toml", "oops") != nil, "it does not load") },
		"read-only": func(r *rig) { r.must(os.Chmod("a.toml", 0o400)) },
	} {
		r := flying(t, sim.Options{Level: "a.toml"}, "a.toml", floorList)
		directing.Of(r.World()).Draft.InWindow = true
		r.record("l")
		saved := r.textOf(r.saveLevel())
		spoil(r)
		spoilt := r.textOf("a.toml")
		r.record("l")
		_, err := r.SaveLevel()
		r.expect(err != nil && r.textOf("a.toml") == spoilt, name+": it is refused")
		r.expect(strings.Contains(r.log.String(), "my_shot_2") && !strings.Contains(r.log.String(), "my_shot_1"), name+": the log has what the file lacks")
		r.must(os.Chmod("a.toml", 0o600))
		putFiles(t, "a.toml", saved+"# mended\n")
		r.must(r.settleFiles())
		text := r.textOf(r.saveLevel())
		r.expect(strings.HasPrefix(text, saved+"# mended\n") && strings.Count(text, "[[shot]]") == 2, name+": it follows the mending: "+text)
	}
}

func TestABuiltInSceneIsCopiedAndThenReloadsFromItsCopy(t *testing.T) {
	r := flying(t, sim.Options{Scene: "arena"})
	r.record("l")
	r.must(r.edit(r.saveLevel(), "[[marker]]\nname = 'typed'"))
	r.expect(components.Named(r.World(), "typed") != 0 && directing.Of(r.World()).Find("my_shot_1") != nil && r.SceneName() == "arena", "it has both")
	r.expect(strings.Contains(r.textOf("my-arena.toml"), "my_shot_1"), "the copy is my-arena.toml")
}

func TestAGamesOwnScenesAreNeverWrittenAndTheKeysMustBeAskedFor(t *testing.T) {
	r := flying(t, sim.Options{Scenes: fstest.MapFS{"a.toml": {Data: []byte(floorList)}}, Scene: "a"}, "a.toml", floorList)
	r.record("j")
	_, err := r.SaveLevel()
	r.expect(err != nil && r.textOf("a.toml") == floorList && strings.Contains(r.log.String(), "[[zone]]"), "the text is in the log alone")

	r = start(t, sim.Options{Level: "a.toml"})
	r.Play(fly + "down j; down k; down l; tick")
	r.expect(components.Named(r.World(), "my_zone_1") == 0 && len(directing.Of(r.World()).Names) == 0, "the keys do nothing")
}

func TestAPreviewShowsTheNearestShotAndComesBack(t *testing.T) {
	r := flying(t, sim.Options{Level: "a.toml"}, "a.toml", floorList+"shot = [{ name = 'far', eye = [0, 40, 1] }]\n")
	shot := r.record("l")
	for name, end := range map[string]func(){
		"its end":  func() { r.Play("wait 3") },
		"the key":  func() { r.tap("v") },
		"a reload": func() { r.must(r.edit("a.toml", "# edited")) },
	} {
		own := r.view()
		r.tap("v")
		r.Play("mouse 300 0; down w; wait 1; up w")
		r.seesAs("the preview", shot)
		end()
		r.Play("wait 1")
		r.seesAs("after "+name, own)
		r.expect(r.line().Camera.Kind == "free" && r.line().Captured, "it still flies after "+name)
	}
}

func TestTheFreeCameraFliesOnThroughAReload(t *testing.T) {
	for _, placed := range []string{"", "free_camera = { at = [5, 5, 5], look_at = [0, 0, 0] }\n"} {
		r := flying(t, sim.Options{Level: "a.toml"}, "a.toml", floorList+placed)
		r.Play("down e; wait 1; up e; wait 1")
		view, world := r.view(), r.World()
		r.must(r.edit("a.toml", "# edited"))
		r.Play("wait 0.1")
		r.seesAs("after the reload", view)
		r.Play("down e; wait 1")
		r.expect(r.World() != world && r.view().Position.Y() > view.Position.Y()+1 && r.line().Cameras == 2, "it flies in the new world")
		r.tap("tab")
		r.expect(r.line().Camera.Kind == "tracking", "Tab still leads back")
	}
}

func TestAShotAddedInASplitOrNarrowViewShowsWhatWasSeen(t *testing.T) {
	for _, c := range []struct {
		size    string
		players int
	}{{"640 360", 1}, {"360 640", 1}, {"640 360", 2}} {
		t.Chdir(t.TempDir())
		putFiles(t, "a.toml", floorList)
		r := start(t, sim.Options{Level: "a.toml", Players: c.players, DemoKeys: true})
		r.Play("size " + c.size + ";" + fly)
		seen := r.record("l")
		r.tap("v")
		r.Play("wait 1")
		r.near(fmt.Sprint(c, ": the preview's field of view"), r.view().FOV, seen.FOV, 0.1)
		r.expect(strings.Contains(r.textOf(r.saveLevel()), "fov = 60\n"), fmt.Sprint(c, ": the file has the profile's own"))
	}
}

func TestAPointThatWaitsForAReloadGoesOnFromTheSavedRail(t *testing.T) {
	r := flying(t, sim.Options{Level: "a.toml"}, "a.toml", floorList)
	_, end := r.record("k"), r.record("k")
	r.saveLevel()
	late := r.record("k")
	r.must(r.edit("a.toml", "# typed"))
	r.tap("tab")
	r.saveLevel()
	rails := directing.Of(start(t, sim.Options{Level: "a.toml"}).World()).Rails
	if len(rails) != 2 || len(rails[1].Points) != 2 {
		t.Fatalf("the file has %v", rails)
	}
	r.near("the way from the saved rail's end", rails[1].Points[0].Sub(end.Position).Len(), 0, 0.02)
	r.near("the way from the late point", rails[1].Points[1].Sub(late.Position).Len(), 0, 0.02)
}

func TestWhatTheLastKeyDidIsNotShownOnTheNextFlight(t *testing.T) {
	r := flying(t, sim.Options{Level: "a.toml"}, "a.toml", floorList)
	r.record("l")
	draft := directing.Of(r.World()).Draft
	r.expect(draft.Message == "Added my_shot_1.", "it is shown at first")
	r.Play(fly + fly)
	r.expect(draft.Message == "" && r.line().Camera.Kind == "free", "it has gone")
}
