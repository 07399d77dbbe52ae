// Sounds is a game for the tests of sound. Each sound is one steady level, by which the test knows it.
package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/audio"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sound"
)

// steady returns stereo frames at a level, in sixteenths of full scale.
func steady(level int16, frames int) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, slices.Repeat([]int16{level << 11}, 2*frames))
	return data
}

func play(level int16) {
	data := steady(level, 9600)
	header, _ := binary.Append([]byte("RIFF\xff\xff\xff\xffWAVEfmt "), binary.LittleEndian, []uint32{16, 1 | 2<<16, 48000, 4 * 48000, 4 | 16<<16})
	s, err := sound.FromWAV(slices.Concat(header, []byte("data\xff\xff\xff\xff"), data))
	if err != nil {
		log.Fatal(err)
	}
	s.Play()
}

func do(steps string) {
	for step := range strings.FieldsSeq(steps) {
		if step == "music" {
			audio.NewContext(44100).NewPlayerFromBytes(steady(8, 8820)).Play()
		} else {
			play(4)
		}
	}
}

func main() {
	first := flag.String("first", "", "steps before the window opens: music or sound")
	flag.Parse()
	do(*first)
	game, err := sim.New(sim.Options{})
	if err != nil {
		log.Fatal(err)
	}
	err = game.Schedule().InsertAfter(systems.Cursor, systems.System{Name: "sounds", Run: func(w donburi.World) {
		frame := components.Frame.Of(w)
		for i, key := range "123" {
			if frame.ButtonPressed(input.Key(key)) {
				play(int16(i + 1))
			}
		}
		if frame.ButtonPressed(input.Key('m')) {
			do("music")
		}
		if frame.Tick%5 == 0 {
			fmt.Println("running", frame.Input.Focused)
		}
	}})
	if err == nil {
		err = app.Run(game, app.Options{Title: "Bells & <Whistles>", Width: 96, Height: 64})
	}
	if err != nil {
		log.Fatal(err)
	}
}
