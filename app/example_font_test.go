package app_test

import (
	"log"
	"os"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/sim"
)

func ExampleRun_font() {
	files := os.DirFS("assets") // or an embed.FS
	game, err := sim.New(sim.Options{})
	if err == nil {
		err = app.Run(game, app.Options{Font: "NotoSansJP.otf", FontFiles: files})
	}
	if err != nil {
		log.Fatal(err)
	}
}
