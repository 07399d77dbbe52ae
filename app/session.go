package app

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/script"
	"github.com/quell-go/quell/internal/textfile"
	"github.com/quell-go/quell/internal/trace"
	"github.com/quell-go/quell/sim"
)

// session passes ticks to the game, and writes the recording and the trace as they happen.
type session struct {
	game                  *sim.Game
	recordPath, tracePath string
	recording, trace      *os.File
	recorder              *script.Recorder
	err                   error // the first write that failed
}

// checkOutputs refuses, before anything is played, a file that cannot be
// written or that would overwrite another of the run's files.
func checkOutputs(options Options) error {
	taken := map[string]bool{}
	for i, path := range []string{options.Script, options.Record, options.Trace, options.Screenshot} {
		if path == "" {
			continue
		}
		absolute, _ := filepath.Abs(path)
		if taken[absolute] {
			return fmt.Errorf("%s: is named twice; the script, recording, trace and screenshot each need a file of their own", path)
		}
		if taken[absolute] = true; i > 0 && !inBrowser {
			if err := textfile.CheckWritable(path); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *session) open() (err error) {
	if s.recordPath != "" {
		if s.recording, err = os.Create(s.recordPath); err != nil {
			return textfile.Failure(s.recordPath, err)
		}
		s.recorder = script.NewRecorder(s.recording, strings.Join(os.Args[1:], " "))
	}
	if s.tracePath == "-" {
		s.trace = os.Stdout
	} else if s.tracePath != "" {
		if s.trace, err = os.Create(s.tracePath); err != nil {
			return textfile.Failure(s.tracePath, err)
		}
	}
	return nil
}

// Tick implements script.Game.
func (s *session) Tick(dt float64, in input.State) {
	s.game.Tick(dt, in)
	if s.recorder != nil && s.err == nil {
		s.err = s.recorder.Tick(dt, in)
	}
	if s.trace != nil && s.err == nil {
		s.err = trace.Write(s.trace, s.game.World())
	}
}

// Teleport implements script.Game.
func (s *session) Teleport(feet mgl64.Vec3) {
	s.game.Teleport(feet)
	if s.recorder != nil {
		s.recorder.Teleport(feet)
	}
}

func (s *session) close() (err error) {
	for _, file := range []*os.File{s.recording, s.trace} {
		if file != nil && file != os.Stdout {
			err = errors.Join(err, file.Close())
		}
	}
	return err
}
