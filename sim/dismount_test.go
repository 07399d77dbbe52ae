package sim_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

// seatAt puts the player on a horse that stands at a place, and lets the camera settle.
func (r *rig) seatAt(horse donburi.Entity, at vec, yaw float64) {
	r.must(relations.Mount(r.World(), r.player(), horse, saddle))
	components.Get(r.World(), horse, components.Transform).Rotation = qcam.Angles{Yaw: yaw}.Rotation()
	r.Teleport(at)
	r.Play("wait 0.3")
}

func TestARiderIsSetDownOnGround(t *testing.T) {
	for name, c := range map[string]struct{ size, at vec }{
		"an edge":  {vec{10, 1, 10}, vec{-4.6, 0, 0}},
		"a corner": {vec{10, 1, 10}, vec{-4.6, 0, 4.6}},
		"a plank":  {vec{0.8, 1, 10}, vec{}},
	} {
		for _, below := range []string{"", block("box", vec{0, -9, 0}, vec{50, 1, 50})} {
			r := start(t, sim.Options{Level: writeFile(t, "level.toml", "spawn = [0, 0, 0]\n"+block("box", vec{0, -1, 0}, c.size)+"\n"+below)})
			horse := r.horse(vec{0, 0, 3})
			for yaw := 0.0; yaw < 360; yaw += 45 {
				r.seatAt(horse, c.at, yaw)
				relations.Dismount(r.World(), r.player())
				r.Play("wait 0.5")
				r.near(fmt.Sprint("the height of the feet by ", name, " at yaw ", yaw), r.feet()[1], 0, 0.02)
			}
		}
	}
}

func TestTheEyeDoesNotJumpWhenARiderGetsDownByATree(t *testing.T) {
	r := start(t, sim.Options{Profile: "agile", Level: floorWith(t, "[[tree]]\nat = [20, 0, 0]\nheight = 5")})
	horse, random := r.horse(vec{3, 0, 0}), rand.New(rand.NewPCG(5, 6))
	components.Get(r.World(), horse, components.Collider).Layers = components.LayerPlayer
	for range 150 {
		at := vec{20, 0, 0}.Add(qcam.Angles{Yaw: 360*random.Float64() - 180}.Forward().Mul(0.8 + 3*random.Float64()))
		r.seatAt(horse, at, 360*random.Float64())
		eye, farthest := r.view().Position, 0.0
		relations.Dismount(r.World(), r.player())
		for range 45 {
			r.Play("tick")
			farthest, eye = max(farthest, r.view().Position.Sub(eye).Len()), r.view().Position
		}
		if farthest > 0.35 {
			t.Errorf("getting down at %.2f, the eye moved %.2f m in a tick", at, farthest)
		}
	}
}

func TestARiderGetsDownBesideAMountThatLeansOnAWall(t *testing.T) {
	r := onFloor(t, block("box", vec{-2, 0, 0}, vec{1, 3, 10}))
	horse := r.horse(vec{0, 0, 3})
	r.seatAt(horse, vec{-1.1, 0, 0}, 0)
	components.Get(r.World(), horse, components.Transform).Position[0] = -1.105
	relations.Dismount(r.World(), r.player())
	r.near("x", r.feet()[0], -0.2, 0.02)
}
