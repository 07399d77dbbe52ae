package components_test

import (
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
)

var (
	health = donburi.NewComponentType[int]()
	score  = components.NewResource("Score", 0)
)

func ExampleEach() {
	w := donburi.NewWorld()
	for _, points := range []int{0, 5, 0} {
		components.Spawn(w, components.With(health, points))
	}
	components.Each(w, health, func(entity donburi.Entity, points *int) {
		if *points == 0 {
			w.Remove(entity) // safe here, unlike in Donburi's own Each
			*score.Of(w)++
		}
	})
	fmt.Println(*score.Of(w))
	// Output: 2
}
