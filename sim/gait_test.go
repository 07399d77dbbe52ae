package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/sim"
)

func TestAWornModelsClipsAreChosenAndPacedByTheirFeet(t *testing.T) {
	body := writeFile(t, "body.glb", string(gltfmaker.Walker{Yaw: 180, ClipNames: []string{"Idle"}}.GLB()))
	clips := writeFile(t, "clips.glb", string(gltfmaker.Walker{NoMesh: true, Travels: true}.GLB()))
	for _, c := range []struct {
		keys, clip string
		pace, yaw  float64
		slides     bool
	}{
		{"", "Run", 5.0 / 4, 0, false}, {"walk_speed = 1.5", "Walk", 1.5 / 1.2, 0, false},
		{"model_yaw = 180", "Run", 5.0 / 4, 360, false}, {"model_yaw = 0", "Run", 5.0 / 4, 180, false},
		{"clips.walk = 'Walk'", "Walk", 2.5, 0, true}, {"height = 0.9", "Run", 2.5, 0, true},
	} {
		r := onFloor(t, fmt.Sprintf("[player]\nmodel = '%s'\nclip_files = ['%s']\n%s", body, clips, c.keys))
		r.Play("down w; wait 0.3")
		r.must(r.Load(r.saved()))
		r.Play("wait 0.1")
		playing := components.Get(r.World(), r.player(), components.Animation)
		r.expect(playing.Clip == c.clip, c.keys+": it plays "+playing.Clip)
		r.near(c.keys+": the pace", playing.Speed, c.pace, 0.02)
		r.near(c.keys+": the yaw", components.Get(r.World(), r.player(), components.Model).Yaw, c.yaw, 0)
		r.expect(strings.Contains(r.log.String(), "would suit") == c.slides, c.keys+": the notes are "+r.log.String())
	}
}

func TestAProgramsOwnYawIsKept(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t), Character: writeFile(t, "a.glb", string(gltfmaker.Walker{Yaw: 180}.GLB()))})
	components.Get(r.World(), r.player(), components.Model).Yaw += 180
	r.Play("wait 0.1")
	r.near("the yaw", math.Mod(components.Get(r.World(), r.player(), components.Model).Yaw, 360), 0, 0)
}

func TestAnAnimationThatWearDidNotSetIsPacedByTheCharactersSettings(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t), Character: writeFile(t, "a.glb", string(gltfmaker.Walker{Yaw: 180}.GLB()))})
	*components.Get(r.World(), r.player(), components.Animation) = components.AnimationData{} // as an older save has it
	r.must(r.Load(r.saved()))
	r.Play("down w; wait 0.5")
	playing := components.Get(r.World(), r.player(), components.Animation)
	r.expect(playing.Clip == "Walk" && !playing.InPlace, "it walks, with its travel")
	r.near("the pace", playing.Speed, 1.3, 1e-6)
	r.near("the yaw", components.Get(r.World(), r.player(), components.Model).Yaw, 180, 0)
}
