package sim_test

import (
	"fmt"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
)

const onOneSpot = "\nat = [5, 0, 0]\nrepeat = { count = 300 }"

func TestBodiesOnOneSpotAreAllKeptAndLetThePlayerWalk(t *testing.T) {
	for _, piece := range []string{"[[crate]]", "[[door]]", "[[opponent]]", "[[dummy]]\nmove = { by = [3, 0, 0] }"} {
		r := onFloor(t, piece+onOneSpot)
		r.Play("down a; wait 0.5")
		standing := 0
		components.Each(r.World(), components.Motion, func(_ donburi.Entity, motion *components.MotionData) {
			if motion.Current.Finite() && motion.Current.Position[1] > -1e-3 {
				standing++
			}
		})
		r.expect(standing == 301 && r.feet()[0] < -2, fmt.Sprint(piece, ": ", standing, " stand, and the player is at ", r.feet()))
	}
}

func BenchmarkASecondOfBodiesOnOneSpot(b *testing.B) {
	for _, kind := range []string{"crate", "door", "opponent"} {
		level := floorWith(b, "[["+kind+"]]"+onOneSpot)
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				start(b, sim.Options{Level: level}).Play("wait 1")
			}
		})
	}
}
