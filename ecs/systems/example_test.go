package systems_test

import (
	"fmt"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/systems"
)

func ExampleSchedule_InsertAfter() {
	schedule := systems.NewSchedule()
	err := schedule.InsertAfter(systems.Window, systems.System{Name: "hello", Run: func(donburi.World) { fmt.Println("hello") }})
	schedule.Run(donburi.NewWorld())
	fmt.Println(schedule.Names()[:2], err)
	// Output:
	// hello
	// [window hello] <nil>
}
