package app

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/script"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/sim"
)

// outputs passes ticks to the game, and writes the recording and the trace as they happen.
type outputs struct {
	game                  *sim.Game
	recordPath, tracePath string
	recording, trace      *os.File
	recorder              *script.Recorder
	ticked                donburi.World // the one on which the last tick began
	err                   error         // the first write that failed
}

// checkOutputs refuses, before anything is played, a file that cannot be
// written or that would overwrite another of the run's files.
func checkOutputs(game *sim.Game, options Options) error {
	if inBrowser {
		return nil
	}
	var claims textfile.Claims
	var fromInput, toOutput error
	if options.Script == "-" {
		options.Script, fromInput = "", claims.Stream("the script on standard input", os.Stdin)
	}
	claims.Read(game.Files()...)
	claims.Read(options.Script, cmp.Or(options.Settings, settings.Path()))
	if options.Stats && options.Trace != "-" {
		toOutput = claims.Stream("the figures on standard output", os.Stdout)
	}
	if options.Trace == "-" {
		options.Trace, toOutput = "", claims.Stream("the trace on standard output", os.Stdout)
	}
	return errors.Join(fromInput, toOutput, claims.Write("the recording", options.Record),
		claims.Write("the trace", options.Trace), claims.Write("the screenshot", options.Screenshot))
}

func (o *outputs) open() (err error) {
	if o.recordPath != "" {
		if o.recording, err = os.Create(o.recordPath); err != nil {
			return textfile.Failure(o.recordPath, err)
		}
		o.recorder = script.NewRecorder(o.recording, strings.Join(os.Args[1:], " "))
	}
	if o.tracePath == "-" {
		o.trace = os.Stdout
	} else if o.tracePath != "" {
		if o.trace, err = os.Create(o.tracePath); err != nil {
			return textfile.Failure(o.tracePath, err)
		}
	}
	return nil
}

// Tick implements script.Game.
func (o *outputs) Tick(dt float64, in input.State) {
	o.ticked = o.game.World()
	o.game.Tick(dt, in)
	if o.recorder != nil && o.err == nil {
		o.err = o.recorder.Tick(dt, in)
	}
	if o.trace != nil && o.err == nil {
		o.err = trace.Write(o.trace, o.game.World())
	}
}

// TeleportIn implements script.Game.
func (o *outputs) TeleportIn(seat int, feet mgl64.Vec3) {
	o.game.TeleportIn(seat, feet)
	if o.recorder != nil {
		o.recorder.TeleportIn(seat, feet)
	}
}

// SetTimeScale implements script.Game.
func (o *outputs) SetTimeScale(scale float64) {
	o.game.SetTimeScale(scale)
	if o.recorder != nil {
		o.recorder.SetTimeScale(scale)
	}
}

// PlayShot implements script.Game.
func (o *outputs) PlayShot(name string) error {
	if o.recorder != nil {
		o.recorder.PlayShot(name)
	}
	return o.game.PlayShot(name)
}

// StopShot implements script.Game.
func (o *outputs) StopShot() {
	o.game.StopShot()
	if o.recorder != nil {
		o.recorder.StopShot()
	}
}

func (o *outputs) close() (err error) {
	for _, file := range []*os.File{o.recording, o.trace} {
		if file != nil && file != os.Stdout {
			err = errors.Join(err, file.Close())
		}
	}
	return err
}
