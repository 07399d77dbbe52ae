// Quest is a small, whole game: gather each level's gems, get past its guards, and reach the gate.
package main

import (
	"embed"
	"flag"
	"log"
	"os"
	"path/filepath"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/sound"
)

//go:embed levels guard.glb hero.glb camera.toml
var files embed.FS

//go:embed gem.wav
var gemWAV []byte

//go:embed music.wav
var musicWAV []byte

func main() {
	folder, _ := os.UserConfigDir() // a browser has none, and needs none
	savePath := flag.String("save", filepath.Join(folder, "quest", "quest.save"), "the `FILE` that holds the saved game")
	players := flag.Int("players", 1, "how many people play, from 1 to 4")
	options := app.Options{Title: "Quest", HUD: &questHUD}
	flag.StringVar(&options.Script, "script", "", "take input from this `FILE`")
	flag.StringVar(&options.Screenshot, "screenshot", "", "save the last frame to this PNG `FILE`")
	flag.Parse()

	chime, err := sound.FromWAV(gemWAV)
	if err != nil {
		log.Fatal(err)
	}
	music, err := sound.FromWAV(musicWAV)
	if err != nil {
		log.Fatal(err)
	}
	q, err := newQuest(*players, *savePath, chime.Play)
	if err != nil {
		log.Fatal(err)
	}
	speakers := &sound.Speakers{Sounds: map[string]*sound.Sound{"music": music}}
	if err := q.game.Schedule().InsertAfter(systems.Selection, systems.System{Name: "sound", Run: speakers.Run}); err != nil {
		log.Fatal(err)
	}
	if err := app.Run(q.game, options); err != nil {
		log.Fatal(err)
	}
}
