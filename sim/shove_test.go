package sim_test

import (
	"fmt"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/sim"
)

const throng = "[[opponent]]\nat = [%v, 0, 0]\nrepeat = { count = %d }"

func TestAShoveLandsOnAWholeThrongWithFewImpulses(t *testing.T) {
	r := onFloor(t, fmt.Sprintf(throng, 1, 40), "[[opponent]]\nat = [-3, 0, 0]")
	r.must(r.Schedule().Remove(systems.Opponent))
	r.must(r.Schedule().Remove(systems.Physics))
	r.Play("tick; down e; tick")
	knocked := 0
	components.Each(r.World(), components.Character, func(_ donburi.Entity, character *components.CharacterData) {
		if character.State.Knock[0] > 10 {
			knocked++
		}
	})
	r.near("opponents knocked away", float64(knocked), 40, 0)
	r.near("shoves landed", float64(components.Get(r.World(), r.player(), components.Fighter).Landed), 40, 0)
	r.near("impulses", float64(components.Impulses.Of(r.World()).Count), 8, 0)
}

func BenchmarkASecondOfAThrong(b *testing.B) {
	for _, metresAway := range []int{0, 5} {
		level := floorWith(b, fmt.Sprintf(throng, metresAway, 3000))
		b.Run(fmt.Sprint(metresAway, "m"), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				r := start(b, sim.Options{Level: level})
				r.Play("wait 0.9") // opponents hold back for their first second
				b.StartTimer()
				r.Play("wait 1")
			}
		})
	}
}

func BenchmarkATickOnWhichAWholeThrongShoves(b *testing.B) {
	r := onFloor(b, fmt.Sprintf(throng, 5, 3000))
	r.must(r.Schedule().Remove(systems.Opponent))
	r.Play("tick")
	for b.Loop() {
		components.Each(r.World(), components.Fighter, func(entity donburi.Entity, fighter *components.FighterData) {
			fighter.Cooldown = 0
			components.Ensure(r.World(), entity, components.Intent).Shove = true
		})
		r.Play("tick")
	}
}
