// First is the smallest game with a level of its own.
package main

import (
	"embed"
	"log"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/sim"
)

//go:embed levels
var levels embed.FS

func main() {
	game, err := sim.New(sim.Options{Scenes: levels, Scene: "levels/meadow", Profile: "agile"})
	if err == nil {
		err = app.Run(game, app.Options{Title: "My game"})
	}
	if err != nil {
		log.Fatal(err)
	}
}
