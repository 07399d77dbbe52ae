// Headbob adds a camera part: the view rises and falls with each stride. F1 tunes it, and F2 saves it.
package main

import (
	"flag"
	"log"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/app"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

// BobConfig is the [head_bob] section of a profile, and its rows in the inspector.
type BobConfig struct {
	Height float64 `range:"0,0.5" unit:"m"`
	Stride float64 `range:"0.5,5" unit:"m"`
}

// Validate keeps a file with a bad value from loading.
func (c BobConfig) Validate() qcam.Issues {
	if !(c.Stride > 0) {
		return qcam.Issues{{Code: qcam.InvalidConfig, Field: "stride", Problem: "must be above 0"}}
	}
	return nil
}

type bobState struct {
	feet    mgl64.Vec3 // on the tick before
	strides float64
	started bool
}

func bob(camera *qcam.Camera, config BobConfig, state *bobState) {
	x := &camera.Context
	if state.started && !x.Cut && !x.NewTarget && !x.Input.Airborne {
		state.strides += x.Feet.Sub(state.feet).Len() / config.Stride
	}
	state.feet, state.started = x.Feet, true
	x.Shot.Position[1] += config.Height * math.Sin(2*math.Pi*state.strides)
}

var headBob, headBobSystem = systems.NewPart("HeadBob", BobConfig{Height: 0.05, Stride: 2}, bob)

func addHeadBob(game *sim.Game) error {
	return game.Schedule().InsertBefore(systems.Guard, headBobSystem)
}

func main() {
	profile := flag.String("profile", "bob.toml", "a profile with a [head_bob] section")
	flag.Parse()
	game, err := sim.New(sim.Options{Scene: "world", Profile: *profile})
	if err == nil {
		err = addHeadBob(game)
	}
	if err == nil {
		err = app.Run(game, app.Options{})
	}
	if err != nil {
		log.Fatal(err)
	}
}
