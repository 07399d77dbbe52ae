package relations_test

import (
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
)

func ExampleSetParent() {
	w := donburi.NewWorld()
	cart, wheel := components.Spawn(w), components.Spawn(w)
	fmt.Println(relations.SetParent(w, wheel, cart), relations.SetParent(w, cart, wheel))
	w.Remove(cart)
	relations.Flush(w) // the schedule does this after every system
	fmt.Println(w.Valid(wheel))
	// Output:
	// <nil> the link would make an entity depend on itself
	// false
}
