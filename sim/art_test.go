package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

func creatureFile(t *testing.T) string {
	return writeFile(t, "creature.glb", string(gltfmaker.Creature(8, 8)))
}

func TestAWornModelIsFittedAndFadesFromClipToClip(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t), Character: creatureFile(t)})
	clips := func() *components.AnimationData { return components.Get(r.World(), r.player(), components.Animation) }
	r.Play("wait 0.5")
	r.near("its scale", components.Get(r.World(), r.player(), components.Model).Scale, 0.9, 1e-6)
	r.expect(clips().Clip == "Idle" && len(relations.Children(r.World(), r.player())) == 0, "it stands idle, in place of the figure")
	r.Play("down w; wait 0.1")
	r.expect(clips().Clip == "Walk" && clips().Weight() > 0.3 && clips().Weight() < 0.7, fmt.Sprint("it is half way to walking: ", clips()))
	r.Play("wait 0.2")
	clips().PlayOnce("Strike", 0)
	r.Play("wait 0.4")
	r.must(r.Load(r.saved()))
	r.expect(clips().Clip == "Strike" && clips().Weight() == 1, "the gait waits for a clip that plays once, across a save")
	r.Play("wait 0.4")
	r.expect(clips().Clip == "Walk" && clips().Weight() == 1, "it walks on")
	clips().PlayOnce("Strik", 0)
	r.World().Entry(r.player()).RemoveComponent(components.Gait)
	r.Play("tick")
	r.expect(strings.Contains(r.log.String(), `did you mean "Strike"`), "an unknown clip warns")
}

func TestThePlayersSizeDecidesWhatItCanWalk(t *testing.T) {
	stairs := block("stairs", vec{0, 0, -4}, vec{4, 3, 4}, "steps = 6") + "\n" + block("box", vec{0, 0, -26}, vec{4, 3, 40})
	door := block("box", vec{-5.3, 0, -3}, vec{10, 4, 0.3}, "repeat = { count = 2, step = [10.6, 0, 0] }")
	for _, c := range []struct {
		level, player string
		passes        bool
	}{
		{stairs, "", false}, {stairs, "step_height = 0.55", true}, {stairs, "step_height = 0.5\nradius = 0.2", true}, {stairs, "step_height = 0.45\nradius = 0.2", false},
		{door, "", false}, {door, "radius = 0.25", true}, {door, "height = 0.6", true},
	} {
		for _, hz := range []float64{30, 144} {
			r := onFloor(t, c.level, "[player]\n"+c.player)
			r.Hz = hz
			r.Play("down w; wait 3")
			r.expect(r.feet()[2] < -7 == c.passes, fmt.Sprintf("with %q, passing is %v; it is at %.2f", c.player, c.passes, r.feet()))
		}
	}
}

func TestTheChestPivotAndColliderFollowThePlayersSize(t *testing.T) {
	r := onFloor(t, fmt.Sprintf("[player]\nheight = 0.6\nradius = 0.2\nwalk_speed = 2\nmodel = '%s'\nclips = { idle = 'Strike' }", creatureFile(t)))
	r.Play("teleport 0 -99 0; wait 1.5; down w; wait 1") // so that it is a respawned one
	r.near("the pivot", r.view().Pivot[1], 1.4/3, 1e-6)
	r.near("the chest", part(r, components.Tracking).ChestHeight, 0.4, 1e-6)
	r.near("the way walked", -r.feet()[2], 2, 0.05)
	r.expect(components.Get(r.World(), r.player(), components.Collider).Shape == collide.Capsule(0.2, 0.6), "the collider fits")
	r.expect(*components.Get(r.World(), r.player(), components.Gait) == components.GaitData{Idle: "Strike", Walk: "Walk"}, "the clips are as told, or found")
}

func TestABadPlayerNamesItsLine(t *testing.T) {
	for keys, want := range map[string]string{
		"radius = 1": ":6: player.radius: must be at most half", "gravity = -1": ":6: player.gravity: must be from", "model = 'gone.glb'": ":6: player.model: ",
		fmt.Sprintf("model = '%s'\nclips.run = 'Wlak'", creatureFile(t)): `:7: player.clips.run: unknown clip "Wlak"; did you mean "Walk"?`,
	} {
		if _, err := sim.New(sim.Options{Level: floorWith(t, "[player]\n"+keys)}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAModelsEmptiesAndMarksShapeTheLevel(t *testing.T) {
	type object = gltfmaker.Object
	var f gltfmaker.File
	wall := f.Mesh(f.Quad([3]float32{0, 5, -9}, [3]float32{0, 0, 18}, [3]float32{0, -5, 0}, 1, object{}))
	f.Add("nodes", object{"mesh": f.Mesh(f.Quad([3]float32{-20, 0, -20}, [3]float32{40, 0, 0}, [3]float32{0, 0, 40}, 1, object{}))})
	f.Add("nodes", object{"mesh": wall, "name": "Curtain-nocol", "translation": []int{2, 0, 0}})
	f.Add("nodes", object{"mesh": wall, "extras": object{"visible": false}, "translation": []int{-1, 0, 0}})
	f.Add("nodes", object{"name": "PlayerStart", "translation": []int{4, 0, 1}, "rotation": []int{0, 1, 0, 1}})
	f.Add("nodes", object{"name": "chest.002", "translation": []int{0, 0, 3}, "extras": object{"coins": 9}})
	r := start(t, sim.Options{Level: writeFile(t, "level.glb", string(f.GLB())), Scale: 2, Markers: ownGame("").Markers})
	r.Play("tick")
	r.expect(r.feet().Sub(vec{8, 0, 2}).Len() < 0.01, "the player starts at the empty")
	r.near("the view's yaw", r.view().Angles().Yaw, 90, 1e-9)
	r.Play("down w; wait 3")
	r.near("where it stops, past the curtain", r.feet()[0], -1.6, 0.01)
	drawn := 0
	components.Each(r.World(), components.Appearance, func(_ donburi.Entity, look *components.AppearanceData) {
		if look.Shape.Mesh() != nil {
			drawn++
		}
	})
	found := components.Named(r.World(), "chest")
	r.expect(drawn == 2 && components.Get(r.World(), found, chest).Coins == 9 && relations.WorldPose(r.World(), found).Position == vec{0, 0, 6}, "one wall is unseen, and the chest is in place")
}
