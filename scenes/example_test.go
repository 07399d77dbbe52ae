package scenes_test

import (
	"fmt"
	"log"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/scenes"
)

func ExampleBuiltin() {
	scene, err := scenes.Builtin("world")
	if err != nil {
		log.Fatal(err)
	}
	w := donburi.NewWorld()
	scene.Spawn(w)
	fmt.Println(components.Stage.Of(w).Title, components.Progress.Of(w).Total)
	// Output: The Keep 7
}
