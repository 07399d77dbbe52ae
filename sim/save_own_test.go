package sim_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

type purse struct {
	Money int `save:"Coins"`
	Gems  int
	Rings []struct{ Size int }
}

var (
	purses      = components.NewResource("Purse", purse{})
	ownCursor   = components.NewResource("Cursor", qcam.Pose{})
	ownProgress = components.NewResource("Progress", 0)
	ownEvents   = components.NewResource("Events", components.EventsData{})
	ownPlayer   = donburi.NewComponentType[string]().SetName("Player")
	_           = donburi.NewComponentType[[1 << 20]byte]().SetName("Chunk")
)

// edited saves a game, and returns the file with a pattern in its text replaced.
func (r *rig) edited(t *testing.T, from, to string) string {
	data, err := os.ReadFile(r.saved())
	r.must(err)
	return writeFile(t, "edited.save", string(repacked(t, data, from, to)))
}

func TestOwnNamesAreSavedBesideQuells(t *testing.T) {
	r := onFloor(t, "[[pickup]]\nat = [9, 0, 9]")
	r.Play("tick")
	w := r.World()
	progress := *components.Progress.Of(w)
	ownCursor.Of(w).Position, *ownProgress.Of(w), ownEvents.Of(w).List = vec{1, 2, 3}, 7, []components.Event{{Name: "mine"}}
	*components.Ensure(w, r.player(), ownPlayer) = "Ada"
	r.must(r.Load(r.saved()))
	w = r.World()
	got := fmt.Sprintln(ownCursor.Of(w).Position, *ownProgress.Of(w), ownEvents.Of(w).List[0].Name, *components.Get(w, r.player(), ownPlayer))
	r.expect(got == "[1 2 3] 7 mine Ada\n" && *components.Progress.Of(w) == progress && progress != components.ProgressData{}, "both are back: "+got)
}

func TestARenamedFieldWarnsAndATagCarriesItOver(t *testing.T) {
	r := onFloor(t)
	*purses.Of(r.World()) = purse{12, 3, make([]struct{ Size int }, 9000)}
	for i := range purses.Of(r.World()).Rings {
		purses.Of(r.World()).Rings[i].Size = i
	}
	for _, name := range []string{"Coins", "Money"} { // as saved before the renaming, and before the tag
		r.must(r.Load(r.edited(t, `"Coins":12`, `"`+name+`":12`)))
		got := purses.Of(r.World())
		r.expect(got.Money == 12 && got.Rings[8999].Size == 8999 && r.log.Len() == 0, name+" is carried over in silence")
	}
	r.must(r.Load(r.edited(t, `"(Gems|Size)":`, `"Old$1":`)))
	log := r.log.String()
	r.expect(strings.Count(log, "warning:") == 2 && strings.Contains(log, "Purse.Rings.OldSize") && strings.Contains(log, `save:"OldGems"`), "each lost field is named once: "+log)
}

func TestASetupThatAutosavesLeavesTheLoadedFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "auto.save")
	var r *rig
	var loading []bool
	r = start(t, sim.Options{Level: floorWith(t), Setup: func(w donburi.World, _ string) {
		if loading = append(loading, components.Stage.Of(w).Loading); r != nil {
			r.must(r.Save(path))
		}
	}})
	purses.Of(r.World()).Money = 12
	r.must(r.Save(path))
	before, _ := os.ReadFile(path)
	r.must(r.Load(path))
	after, _ := os.ReadFile(path)
	r.expect(bytes.Equal(before, after) && purses.Of(r.World()).Money == 12 && !components.Stage.Of(r.World()).Loading, "the file is untouched")
	r.must(r.SwitchScene(r.SceneName()))
	after, _ = os.ReadFile(path)
	r.expect(!bytes.Equal(before, after) && fmt.Sprint(loading) == "[false true false]", fmt.Sprint("a start still autosaves: ", loading))
}

func TestASaveNamesItsMissingScene(t *testing.T) {
	files := fstest.MapFS{"cave.toml": {Data: []byte(block("box", vec{}, vec{9, 1, 9}))}, "hero.glb": {}}
	path := start(t, sim.Options{Scenes: files, Scene: "cave"}).saved()
	r := start(t, sim.Options{Scenes: fstest.MapFS{"grotto.toml": files["cave.toml"], "hero.glb": {}}, Scene: "grotto"})
	text := fmt.Sprint(r.Load(path))
	r.expect(strings.Contains(text, `no scene "cave"`) && !strings.Contains(text, "hero"), text)
}

func TestALoadTakesShotsFromTheLevelAndPiecesFromTheSave(t *testing.T) {
	level := func(x float64) sim.Options {
		text := fmt.Sprintf("%s\n[[shot]]\nname = 'view'\neye = [%v, 20, 1]", block("box", vec{x, 0, 0}, vec{50, 1, 50}, "name = 'floor'"), x)
		return sim.Options{Scenes: fstest.MapFS{"cave.toml": {Data: []byte(text)}}, Scene: "cave"}
	}
	r := start(t, level(5))
	r.must(r.Load(start(t, level(1)).saved()))
	r.Play("play view; wait 1.5")
	r.near("the shot's x", r.view().Position[0], 5, 1e-6)
	r.near("the floor's x", components.Get(r.World(), components.Named(r.World(), "floor"), components.Transform).Position[0], 1, 0)
}

func TestACameraWithANaNIsNotSavedOverAGoodFile(t *testing.T) {
	r := onFloor(t)
	path := r.saved()
	part(r, components.Orbit).State.Yaw = math.NaN()
	r.expect(strings.Contains(fmt.Sprint(r.Save(path)), "NaN in Orbit"), "it is refused")
	r.must(r.Load(path))
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

func TestASmallSaveThatUnpacksPastALimitIsRefusedBeforeItIsBuilt(t *testing.T) {
	r := onFloor(t)
	for _, c := range []struct{ from, to, want string }{
		{`"entities":\[`, `"entities":[` + strings.Repeat("{},", 1_100_000), "1000000 entities"},
		{`"own_resources":\{`, `"own_resources":{"Purse":{"Rings":[` + strings.Repeat("0,", 8_000_000) + "0]}", "8000000 items"},
		{`"entities":\[`, `"entities":[` + strings.Repeat(`{"id":1,"own":{"Chunk":null}},`, 2000), "1024 MiB of components"},
	} {
		path := r.edited(t, c.from, c.to)
		var err error
		mib := allocatedBy(func() { err = r.Load(path) })
		r.expect(strings.Contains(fmt.Sprint(err), c.want) && mib < 20, fmt.Sprintf("%v names %s, after %d MiB", err, c.want, mib))
	}
}
