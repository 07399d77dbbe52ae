package sim_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

type belongings struct {
	Friend, Lost donburi.Entity
	Bag          map[string][]int
	Grudges      map[donburi.Entity]bool
	Next         *belongings
	Range        float64
	Dice         rand.PCG
	Name         string
	secret       uint64
	OnUse        func() `save:"-"`
}

var (
	owned      = donburi.NewComponentType[belongings]().SetName("Belongings")
	unsaveable = donburi.NewComponentType[struct{ Do func() }]().SetName("Unsaveable")
	coins      = components.NewResource("Coins", 7)
)

// saved saves a game, and returns the file.
func (r *rig) saved() string {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), "saves", "game.save")
	r.must(r.Save(path))
	return path
}

func TestALoadedGameGoesOnAsTheSavedOneDoes(t *testing.T) {
	for _, options := range []sim.Options{
		{Scene: "world", Profile: "agile"}, {Scene: "arena", Profile: "guarded", Players: 2}, {Scene: "versus"},
	} {
		first := start(t, options)
		first.Play(click + "down f; mouse 200 30; down d; wait 0.7; down space; wait 0.21; up d; up space; up f; tick 0.007")
		options.Scene, options.Profile = "arena", "tracking"
		second := start(t, options)
		second.Play(click)
		second.must(second.Load(first.saved()))
		for range 40 {
			for _, r := range []*rig{first, second} {
				r.Play("mouse 4 0; down s; wait 0.05")
			}
			a, b := first.line(), second.line()
			b.Tick = a.Tick
			if !reflect.DeepEqual(a, b) {
				t.Fatalf("%s: saved %v %v, loaded %v %v", first.SceneName(), a.Player, a.Camera, b.Player, b.Camera)
			}
		}
	}
}

func TestOwnComponentsResourcesAndRelationsAreSaved(t *testing.T) {
	r := onFloor(t)
	w := r.World()
	lost, friend, child := r.ball(vec{}, 0), r.ball(vec{5, 0, 0}, 0, components.With(components.Name, "friend")), r.ball(vec{0, 2, 0}, 0)
	r.must(relations.SetParent(w, child, friend))
	w.Remove(lost)
	kept := belongings{
		Friend: friend, Lost: lost, Bag: map[string][]int{"keys": {1, 0, -3}, "none": {}}, Grudges: map[donburi.Entity]bool{friend: true},
		Next: &belongings{}, Range: math.Inf(1), Dice: *rand.NewPCG(1, 2), Name: "\xff<", secret: math.MaxUint64, OnUse: func() {},
	}
	*components.Ensure(w, r.player(), owned), *coins.Of(w) = kept, 0
	r.must(r.Load(r.saved()))

	w = r.World()
	friend = components.Named(w, "friend")
	kept.Friend, kept.Lost, kept.Grudges, kept.OnUse = friend, donburi.Null, map[donburi.Entity]bool{friend: true}, nil
	got := components.Get(w, r.player(), owned)
	r.expect(reflect.DeepEqual(*got, kept) && *coins.Of(w) == 0, fmt.Sprintf("all is back: %+v", got))
	child = relations.Children(w, friend)[0]
	r.expect(relations.WorldPose(w, child).Position == vec{5, 2, 0}, "the child is in place")
	relations.Despawn(w, friend)
	r.Play("tick")
	r.expect(!w.Valid(child), "it still goes with its parent")
}

func TestPropsComeBackInPlaceAndADoorStillCloses(t *testing.T) {
	r := onFloor(t, "[[crate]]\nname = 'crate'\nat = [9.2, 0, -2]", "[[door]]\nname = 'door'\nat = [-0.7, 0, -2]")
	pose := func(name string) qcam.Pose { return relations.WorldPose(r.World(), components.Named(r.World(), name)) }
	r.Play("teleport 9 0 0; down w; wait 1; teleport 0 0 0; wait 1; up w; teleport 20 0 0; tick")
	crate, door := pose("crate"), pose("door")
	r.expect(crate.Position[2] < -2.5 && math.Abs(door.Angles().Yaw) > 30, "both were pushed")
	r.must(r.Load(r.saved()))
	r.expect(pose("door") == door, "the door is as open as it was")
	r.Play("wait 12")
	r.near("the crate's shift", pose("crate").Position.Sub(crate.Position).Len(), 0, 1e-6)
	r.near("the door's yaw", pose("door").Angles().Yaw, 0, 3)
}

func TestALoadRepeatsNoEventAndLosesNone(t *testing.T) {
	r := onFloor(t, block("box", vec{}, vec{3, 3, 3}, "sensor = true"), "[[pickup]]\nat = [0, 0, -1.5]")
	r.Play("wait 0.2; teleport 0 0 -1; tick")
	r.must(r.Load(r.saved()))
	seen := map[components.EventKind]int{}
	r.after(systems.Window, func(w donburi.World) {
		for _, event := range components.Events.Of(w).List {
			seen[event.Kind]++
		}
	})
	r.Play("wait 0.2")
	r.expect(seen[components.PickedUp] == 1 && seen[components.Spawned] == 0 && seen[components.Entered] == 1, fmt.Sprint("only the gem is reported: ", seen))
}

func repacked(t *testing.T, packed []byte, from, to string) []byte {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(unpacker)
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	_, _ = packer.Write(regexp.MustCompile(from).ReplaceAll(text, []byte(to)))
	_ = packer.Close()
	return out.Bytes()
}

func TestABadSaveIsAClearErrorAndChangesNothing(t *testing.T) {
	r := start(t, sim.Options{Scene: "arena"})
	r.Play("wait 0.2")
	good, err := os.ReadFile(r.saved())
	r.must(err)
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	world, line := r.World(), r.line()
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not a saved game"}, {[]byte("version = 1"), "not a saved game"}, {good[:len(good)-3], "damaged"}, {flipped, "damaged"},
		{repacked(t, good, `"version":1`, `"version":2`), "version 2"},
		{repacked(t, good, `"scene":"arena"`, `"scene":"moon"`), `no scene "moon"`},
		{repacked(t, good, `"Intent"`, `"Wings"`), `"Wings"`},
		{repacked(t, good, `"Radius":0.4`, `"Radius":true`), "Character: Config: Radius: true is not a float64"},
		{repacked(t, good, `\["tracking"\]`, `["tracking","tracking"]`), "seats 2"},
		{repacked(t, good, `"id":(\d+),"quell":\{`, `"id":$1,"quell":{"Children":{"Entities":[$1]},`), "depend on itself"},
		{repacked(t, good, `"Kind":1`, `"Kind":4,"Blob":9999`), "blob 9999"},
	} {
		err := r.Load(writeFile(t, "bad.save", string(c.data)))
		r.expect(strings.Contains(fmt.Sprint(err), c.want) && strings.Contains(err.Error(), "bad.save"), fmt.Sprintf("%v names %s", err, c.want))
	}
	r.expect(errors.Is(r.Load("missing.save"), fs.ErrNotExist), "a missing file can be told apart")
	r.expect(r.World() == world && reflect.DeepEqual(r.line(), line), "the game is as it was")
}

func TestAFailedSaveKeepsTheOldFile(t *testing.T) {
	r := onFloor(t)
	r.expect(r.Save(r.Files()[0]) != nil, "the level is not overwritten")
	path := r.saved()
	loop := components.Ensure(r.World(), r.player(), owned)
	loop.Next = loop
	r.expect(strings.Contains(fmt.Sprint(r.Save(path)), "points at itself"), "a loop is refused")
	loop.Next = nil
	components.Ensure(r.World(), r.player(), unsaveable).Do = func() {}
	r.expect(strings.Contains(fmt.Sprint(r.Save(path)), `Unsaveable: Do: a func() cannot be saved; tag the field save:"-"`), "a function is refused")
	r.must(r.Load(path))
}

func TestASystemSavesAndLoads(t *testing.T) {
	r, path := onFloor(t), filepath.Join(t.TempDir(), "game.save")
	r.after(systems.Movement, func(w donburi.World) {
		switch components.Frame.Of(w).Tick {
		case 30:
			r.must(r.Save(path))
		case 90:
			r.must(r.Load(path))
			r.expect(r.World() == w, "the tick finishes in its own world")
		}
	})
	r.Play("down w; wait 1.5")
	r.near("the way walked", -r.feet()[2], 2.3, 0.1)
}
