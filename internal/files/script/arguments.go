package script

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/internal/files/textfile"
)

// arguments reads a command's words in turn, and keeps the first fault.
type arguments struct {
	words []string
	file  string
	line  int
	err   error
}

func (a *arguments) next() string {
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

func (a *arguments) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *arguments) number(low, high float64) float64 {
	word := a.next()
	value, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil || math.IsNaN(value) || math.IsInf(value, 0):
		a.fail(fmt.Errorf("%q is not a finite number, such as 2 or -0.5", textfile.Excerpt(word)))
	case value < low && high == math.MaxFloat64:
		a.fail(fmt.Errorf("%g is below %g", value, low))
	case value < low || value > high:
		a.fail(fmt.Errorf("%g is outside %g to %g", value, low, high))
	}
	return value
}

func (a *arguments) pair(limit float64) mgl64.Vec2 {
	return mgl64.Vec2{a.number(-limit, limit), a.number(-limit, limit)}
}

func (a *arguments) whole(limit float64) int {
	value := a.number(0, limit)
	if value != math.Trunc(value) {
		a.fail(fmt.Errorf("%g is not a whole number", value))
	}
	return int(value)
}

func (a *arguments) choice(what string, known []string) int {
	word := a.next()
	index := slices.Index(known, word)
	if index < 0 {
		a.fail(textfile.Unknown(what, word, known))
	}
	return max(index, 0)
}

func (a *arguments) onOff() bool { return a.choice("value", []string{"off", "on"}) == 1 }

func (a *arguments) button() input.Button {
	button, err := ParseButton(a.next())
	if err != nil {
		a.fail(err)
	}
	return button
}

// ParseButton is input.ParseButton with an error that helps. A gamepad's
// buttons may also be written as "start" or "gamepad_start".
func ParseButton(name string) (input.Button, error) {
	for _, spelling := range []string{name, "pad_" + name, strings.TrimPrefix(name, "game")} {
		if button, ok := input.ParseButton(spelling); ok {
			return button, nil
		}
	}
	names := input.ButtonNames()
	return 0, fmt.Errorf("%w (known: a to z, 0 to 9, f1 to f12, %s)",
		textfile.Unknown("button", name, names), strings.Join(names[:input.PadRight+1], ", "))
}
