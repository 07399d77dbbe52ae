package app_test

import (
	"log"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/sim"
)

func ExampleRun() {
	game, err := sim.New(sim.Options{Scene: "arena", Profile: "guarded"})
	if err == nil {
		err = app.Run(game, app.Options{})
	}
	if err != nil {
		log.Fatal(err)
	}
}
