package script

import (
	"bytes"
	"fmt"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// Recorder writes input as a script that replays it exactly: %v prints the
// shortest digits that read back as the same float.
type Recorder struct {
	out     io.Writer
	last    input.State
	pending bytes.Buffer
	seat    int // that the last command was for
}

// NewRecorder starts a script with a comment, which is quoted so that it stays one line.
func NewRecorder(out io.Writer, comment string) *Recorder {
	r := &Recorder{out: out, last: input.State{Focused: true, Width: -1}}
	r.line("# Recorded with %q", comment)
	return r
}

func (r *Recorder) line(format string, args ...any) { fmt.Fprintf(&r.pending, format+"\n", args...) }

// TeleportIn notes a move of a player's feet before the next tick.
func (r *Recorder) TeleportIn(seat int, feet mgl64.Vec3) {
	r.turnTo(seat)
	r.line("teleport %v %v %v", feet[0], feet[1], feet[2])
}

func (r *Recorder) turnTo(seat int) {
	if seat != r.seat {
		r.seat = seat
		r.line("seat %d", seat+1)
	}
}

// SetTimeScale notes a change of the world's speed before the next tick.
func (r *Recorder) SetTimeScale(scale float64) { r.line("timescale %v", scale) }

// StopShot notes the end of the shots before the next tick.
func (r *Recorder) StopShot() { r.line("stop") }

// PlayShot notes the start of a shot before the next tick.
func (r *Recorder) PlayShot(name string) { r.line("play %s", name) }

// Tick writes what has changed, and the tick. It is one write, so that a game
// that is killed leaves a script that still reads.
func (r *Recorder) Tick(dt float64, in input.State) error {
	r.preferences(in.Preferences(), r.last.Preferences())
	if in.Width != r.last.Width || in.Height != r.last.Height {
		r.line("size %d %d", in.Width, in.Height)
	}
	if in.Focused != r.last.Focused {
		r.line("focus %s", onOff(in.Focused))
	}
	if in.CursorLost {
		r.line("release")
	}
	r.pair("pointer", in.Pointer, r.last.Pointer)
	for seat := range input.MaxSeats {
		r.controls(seat, in.Seat(seat), r.last.Seat(seat))
	}
	r.line("tick %v", dt)
	r.last = in
	_, err := r.pending.WriteTo(r.out)
	return err
}

func (r *Recorder) controls(seat int, in, last input.State) {
	if in.Held == last.Held && in.LeftStick == last.LeftStick && in.RightStick == last.RightStick && in.Mouse == (mgl64.Vec2{}) && in.Wheel == 0 {
		return
	}
	r.turnTo(seat)
	r.buttons("up", last.Held, in.Held)
	r.buttons("down", in.Held, last.Held)
	r.pair("stick left", in.LeftStick, last.LeftStick)
	r.pair("stick right", in.RightStick, last.RightStick)
	r.pair("mouse", in.Mouse, mgl64.Vec2{})
	if in.Wheel != 0 {
		r.line("wheel %v", in.Wheel)
	}
}

func (r *Recorder) buttons(command string, in, notIn input.Buttons) {
	for _, button := range in.List() {
		if !notIn.Has(button) {
			r.line("%s %s", command, button)
		}
	}
}

func (r *Recorder) pair(command string, value, unless mgl64.Vec2) {
	if value != unless {
		r.line("%s %v %v", command, value[0], value[1])
	}
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
