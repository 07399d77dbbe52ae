package released

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim/simtest"
)

// shown is what the release showed of a frozen game or camera.
type shown struct {
	Saved, Later      trace.Line
	Camera, Rig       map[string]string
	CameraEye, RigEye mgl64.Vec3
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func shownOf(t *testing.T, name string) (s shown) {
	check(t, json.Unmarshal([]byte(mustRead(t, inC14(name+".json"))), &s))
	return s
}

func loaded(t *testing.T, name, profile string, players int) *simtest.Driver {
	game := yardGame(t, profile, players)
	check(t, game.Load(inC14(name+".save")))
	return game
}

func arrived(t *testing.T, want map[string]string, value any) {
	t.Helper()
	got := valuesOf(reflect.ValueOf(value), "", map[string]string{})
	changed := slices.Concat(linesOf(t, retiredNames), linesOf(t, unreleasedNames))
	for _, later := range releasesAfterC14(t) {
		changed = append(changed, linesOf(t, later)...)
	}
	for path, text := range want {
		// A retired value is gone, and a part whose state has gained or lost a field starts afresh.
		place := regexp.MustCompile(`\[\d+\]`).ReplaceAllString(path, "[]") + " "
		if state := regexp.MustCompile(`^\.(\w+\.State|damping|lookAhead)\.`).FindString(path); state != "" && state != ".Orbit.State." && got[path] == "" {
			place = state
		}
		excused := slices.ContainsFunc(changed, func(name string) bool {
			return strings.HasPrefix(name, "camera"+place) || strings.HasPrefix(name, "rig"+place)
		})
		if got[path] != text && !excused {
			t.Errorf("%s was saved as %s, and loads as %q", path, text, got[path])
		}
	}
}

func releasesAfterC14(t *testing.T) []string {
	lists, err := filepath.Glob("testdata/*/names.txt")
	check(t, err)
	return slices.DeleteFunc(lists, func(path string) bool { return path == inC14("names.txt") })
}

// leavesOf counts each value in a save by its place. Entities and blobs are numbered afresh, so their numbers are left out.
func leavesOf(t *testing.T, path string) map[string]int {
	unpacker, err := gzip.NewReader(strings.NewReader(mustRead(t, path)))
	check(t, err)
	var tree any
	check(t, json.NewDecoder(unpacker).Decode(&tree))
	leaves := map[string]int{}
	var walk func(place string, tree any)
	walk = func(place string, tree any) {
		switch tree := tree.(type) {
		case map[string]any:
			for key, value := range tree {
				if key != "camera" && key != "Blob" && key != "Colors" {
					walk(place+"."+strings.TrimPrefix(key, "own_"), value)
				}
			}
		case []any:
			for _, item := range tree {
				walk(place+"[]", item)
			}
		default:
			if number, _ := tree.(float64); number < 1<<32 {
				leaves[fmt.Sprint(place, " = ", tree)]++
			}
		}
	}
	walk("", tree)
	return leaves
}

func TestTheSavesOfC14ea16OpenWholeAndPlayOn(t *testing.T) {
	for _, frozen := range frozenGames {
		t.Run(frozen.name, func(t *testing.T) {
			game, want := loaded(t, frozen.name, "first_person", frozen.players), shownOf(t, frozen.name)
			got := trace.Of(game.World())
			if got.Tick = want.Saved.Tick; !reflect.DeepEqual(got, want.Saved) {
				t.Errorf("the player is at %v with the camera %+v; want %v and %+v", got.Player, got.Camera, want.Saved.Player, want.Saved.Camera)
			}
			camera, _ := relations.TrackingCameraIn(game.World(), 0)
			components.EditCamera(game.World(), camera, func(c *qcam.Camera) { arrived(t, want.Camera, *c) })

			again := filepath.Join(t.TempDir(), "again.save")
			check(t, game.Save(again))
			now := leavesOf(t, again)
			for leaf, count := range leavesOf(t, inC14(frozen.name+".save")) {
				if now[leaf] < count {
					t.Errorf("%s was lost", leaf)
				}
			}

			game.Play(goOn)
			got = trace.Of(game.World())
			seats := append(got.Seats, trace.Seat{Player: got.Player, Camera: got.Camera})
			for i, later := range append(want.Later.Seats, trace.Seat{Player: want.Later.Player, Camera: want.Later.Camera}) {
				// Where agile takes the eye may change between releases.
				feet, eye := seats[i].Player.Sub(*later.Player).Len(), seats[i].Camera.Position.Sub(later.Camera.Position).Len()
				if !(feet < 0.01 && (eye < 0.01 || frozen.profile == "agile" && eye < 8)) {
					t.Errorf("a second later the feet are %g m from the release's, and the eye %g m", feet, eye)
				}
			}
		})
	}
}

func TestOwnDataSavedByC14ea16Arrives(t *testing.T) {
	game := loaded(t, "own", "tracking", 1)
	w := game.World()
	player, _, _ := game.Player()
	want := satchel{12, components.Named(w, "crate"), map[string][]int{"keys": {1, 0, -3}}, &satchel{Coins: 5}, *rand.NewPCG(1, 2), "xyzzy"}
	if got := components.Get(w, player, satchels); !reflect.DeepEqual(got, &want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	got := fmt.Sprint(*components.Get(w, player, ownName), *score.Of(w), *menu.Of(w), waypoint.Of(w).Position)
	if want := "{Sir} {40 0} {soup} [1 2 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARiderSavedByC14ea16IsStillOnItsHorse(t *testing.T) {
	game := loaded(t, "mounted", "tracking", 1)
	player, _, _ := game.Player()
	if mount, riding := relations.MountOf(game.World(), player); !riding || mount != components.Named(game.World(), "horse") {
		t.Errorf("the player rides %v", mount)
	}
}

func TestTheCameraBytesOfC14ea16OpenWholeAndGoOn(t *testing.T) {
	var swinging, camera qcam.Camera
	var rig qcam.Rig
	check(t, swinging.UnmarshalBinary([]byte(mustRead(t, inC14("swing.camera")))))
	check(t, camera.UnmarshalBinary([]byte(mustRead(t, inC14("bare.camera")))))
	check(t, rig.UnmarshalBinary([]byte(mustRead(t, inC14("bare.rig")))))
	want := shownOf(t, "bare")
	arrived(t, shownOf(t, "swing").Camera, swinging)
	arrived(t, want.Camera, camera)
	arrived(t, want.Rig, rig)

	in := stride(30)
	if eye := camera.Update(in, qcam.Scenery{}, 1.0/60).Position; !(eye.Sub(want.CameraEye).Len() < 1e-6) {
		t.Errorf("the camera's eye goes to %v, want %v", eye, want.CameraEye)
	}
	rigIn := qcam.RigInput{Feet: in.Feet.Mul(0.01), Look: qcam.Look{Mouse: in.Mouse}, Aspect: in.Aspect}
	if eye := rig.Update(rigIn, qcam.Scenery{}, 1.0/60).Position; !(eye.Sub(want.RigEye).Len() < 1e-6) {
		t.Errorf("the rig's eye goes to %v, want %v", eye, want.RigEye)
	}
}
