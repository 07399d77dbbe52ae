package sim_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
)

type chestKeys struct {
	Coins uint8
	Sign  string
}

func (k chestKeys) Validate() error {
	if k.Coins == 13 {
		return errors.New("unlucky")
	}
	return nil
}

var chest = donburi.NewComponentType[chestKeys]().SetName("Chest")

const ownFloor = "spawn = [0, 0, 0]\nbox = [{ at = [0, -1, 0], size = [9, 1, 9] }]\n"

func ownGame(first string) sim.Options {
	return sim.Options{
		Scene: "levels/one", Profile: "near.toml",
		Scenes: fstest.MapFS{
			"levels/one.toml": {Data: []byte(ownFloor + first)},
			"levels/two.toml": {Data: []byte("profile = '../near.toml'\nspawn = [0, 0, 0]\n[[mesh]]\nfile = '..\\art\\floor.obj'")},
			"art/floor.obj":   {Data: []byte("mtllib floor.mtl\nv -9 0 9\nv 9 0 9\nv 0 0 -9\nusemtl a\nf 1 2 3")},
			"art/floor.mtl":   {Data: []byte("newmtl a\nKd 1 0 0")},
			"near.toml":       {Data: []byte("[arm]\nlength = 2")},
		},
		Markers: []scenes.Marker{scenes.NewMarker("chest", chestKeys{Coins: 5}, func(w donburi.World, at qcam.Pose, keys chestKeys) donburi.Entity {
			return components.Spawn(w, components.With(components.Transform, at), components.With(chest, keys))
		})},
	}
}

func TestOwnScenesBringTheirMeshesAndProfilesAndNoneOfOurs(t *testing.T) {
	r := start(t, ownGame(""))
	player := r.player()
	r.Play(click + "down n; down c; down tab; down backspace; down f1; down 3; wait 0.2")
	r.expect(r.SceneName() == "levels/one" && r.player() == player && r.line().Captured && r.line().Cameras == 1, "the demo's keys do nothing")
	r.near("the arm", r.arm(), 2, 1e-6)
	r.expect(strings.Contains(fmt.Sprint(r.SwitchScene("world")), "levels/two"), "an unknown scene lists the game's own")
	r.must(r.SwitchScene("levels/two"))
	r.Play("wait 0.5")
	r.expect(r.feet()[1] > -0.01 && r.line().Captured && len(r.Files()) == 0 && r.log.Len() == 0, "the mesh bears the player: "+r.log.String())

	options := ownGame("")
	options.DemoKeys = true
	r = start(t, options)
	for _, want := range []string{"levels/two", "levels/one"} {
		r.Play("tick; down n; tick; up n")
		r.expect(r.SceneName() == want, "N leads to "+want)
	}
}

func TestMarkersBecomeTheGamesOwnThings(t *testing.T) {
	r := start(t, ownGame("[[marker]]\nname = 'chest'\nat = [1, 0, 2]\nyaw = 90\nsign = 'hi'\n[[marker]]\nname = 'chets'\nat = [3, 0, 0]\ncoins = 1"))
	entity := components.Named(r.World(), "chest")
	pose := relations.WorldPose(r.World(), entity)
	r.expect(*components.Get(r.World(), entity, chest) == chestKeys{5, "hi"} && pose.Position == vec{1, 0, 2}, "it has its keys, defaults and place")
	r.near("its yaw", pose.Angles().Yaw, 90, 1e-9)
	r.expect(relations.WorldPose(r.World(), components.Named(r.World(), "chets")).Position == vec{3, 0, 0}, "an unknown one is a named place")
	r.expect(strings.Contains(r.log.String(), `one.toml:8: its own keys are not read: unknown marker "chets"; did you mean "chest"?`), r.log.String())
}

func TestAMarkersFaultNamesItsLine(t *testing.T) {
	for keys, want := range map[string]string{
		"name = 'chest'\ncoin = 1":    `one.toml:5: marker[0]: unknown key "coin"; did you mean "coins"?`,
		"name = 'chest'\ncoins = 300": "one.toml:5: marker[0].coins must be a whole number from 0 to 255",
		"name = 'chest'\ncoins = 13":  "one.toml:3: marker[0]: unlucky",
		"at = [0, 0, 0]":              "one.toml:3: marker[0].name: must be given",
	} {
		if _, err := sim.New(ownGame("[[marker]]\n" + keys)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
