// Package script reads, plays and records the input scripts of docs/commands.md.
package script

import (
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
)

// The limits of a script.
const (
	MaxFileBytes = 256 << 20
	MaxSize      = 16384 // pixels, each way
	maxWait      = 86400 // seconds
	maxTimeScale = 100
	maxMotion    = 1e9 // pixels or notches
)

// Command is one line, checked and ready to run.
type Command func(*Player)

// form is how a command is written, and what reads its arguments.
type form struct {
	usage       string
	least, most int
	parse       func(*arguments) Command
}

var forms = map[string]form{
	"down": {"down NAME", 1, 1, func(a *arguments) Command {
		button := a.button()
		return func(p *Player) {
			p.hands().Held.Set(button, true)
			p.hands().tapped.Set(button, true)
		}
	}},
	"up": {"up NAME", 1, 1, func(a *arguments) Command {
		button := a.button()
		return func(p *Player) { p.hands().Held.Set(button, false) }
	}},
	"mouse": {"mouse DX DY", 2, 2, func(a *arguments) Command {
		motion := a.pair(maxMotion)
		return func(p *Player) { p.hands().waiting = p.hands().waiting.Add(motion) }
	}},
	"pointer": {"pointer X Y", 2, 2, func(a *arguments) Command {
		at := a.pair(maxMotion)
		return func(p *Player) { p.state.Pointer = at }
	}},
	"wheel": {"wheel NOTCHES", 1, 1, func(a *arguments) Command {
		notches := a.number(-maxMotion, maxMotion)
		return func(p *Player) { p.hands().Wheel += notches }
	}},
	"stick": {"stick left|right X Y", 3, 3, func(a *arguments) Command {
		right, tilt := a.choice("stick", []string{"left", "right"}) == 1, a.pair(1)
		if right {
			return func(p *Player) { p.hands().RightStick = tilt }
		}
		return func(p *Player) { p.hands().LeftStick = tilt }
	}},
	"focus": {"focus on|off", 1, 1, func(a *arguments) Command {
		focused := a.onOff()
		return func(p *Player) { p.state.Focused = focused }
	}},
	"release": {"release", 0, 0, func(*arguments) Command {
		return func(p *Player) { p.state.CursorLost = true }
	}},
	"size": {"size W H", 2, 2, func(a *arguments) Command {
		width, height := a.whole(MaxSize), a.whole(MaxSize)
		return func(p *Player) { p.state.Width, p.state.Height = width, height }
	}},
	"teleport": {"teleport X Y Z", 3, 3, func(a *arguments) Command {
		ground := a.pair(model.MaxCoordinate)
		feet := ground.Vec3(a.number(-model.MaxCoordinate, model.MaxCoordinate))
		return func(p *Player) { p.game.TeleportIn(p.seat, feet) }
	}},
	"seat": {"seat N", 1, 1, func(a *arguments) Command {
		seat := a.choice("seat", []string{"1", "2", "3", "4"})
		return func(p *Player) { p.seat = seat }
	}},
	"stop": {"stop", 0, 0, func(*arguments) Command {
		return func(p *Player) { p.game.StopShot() }
	}},
	"play": {"play NAME", 1, 100, func(a *arguments) Command {
		name, file, line := strings.Join(a.words, " "), a.file, a.line
		return func(p *Player) {
			if err := p.game.PlayShot(name); err != nil {
				p.Err = textfile.Errorf(file, line, "%w", err)
			}
		}
	}},
	"timescale": {"timescale N", 1, 1, func(a *arguments) Command {
		scale := a.number(0, maxTimeScale)
		return func(p *Player) { p.game.SetTimeScale(scale) }
	}},
	"set":  {"set SETTING VALUE", 2, 2, parseSet},
	"bind": {"bind ACTION [NAME...]", 1, 100, parseBind},
	"tick": {"tick [SECONDS]", 0, 1, func(a *arguments) Command {
		if len(a.words) == 0 {
			return func(p *Player) { p.run(1, 1/p.hz) }
		}
		dt := a.number(0, math.MaxFloat64)
		return func(p *Player) { p.run(1, dt) }
	}},
	"wait": {"wait SECONDS", 1, 1, func(a *arguments) Command {
		seconds := a.number(0, maxWait)
		return func(p *Player) { p.run(int(math.Round(seconds*p.hz)), 1/p.hz) }
	}},
}

// Read parses a script file, or standard input for "-".
func Read(path string) (commands []Command, err error) {
	var data []byte
	if path == "-" {
		path = "standard input"
		data, err = textfile.ReadFrom(path, os.Stdin, MaxFileBytes)
	} else {
		data, err = textfile.Read(path, MaxFileBytes)
	}
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse checks a whole script, so that a fault is found before any tick runs.
func Parse(name string, data []byte) (commands []Command, err error) {
	number := 0
	for line := range strings.Lines(string(textfile.Clean(data))) {
		number++
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(strings.ToLower(line))
		if len(words) == 0 {
			continue
		}
		f, known := forms[words[0]]
		a := arguments{words: words[1:], file: name, line: number}
		switch {
		case !known:
			return nil, textfile.Errorf(name, number, "%w", textfile.Unknown("command", words[0], slices.Sorted(maps.Keys(forms))))
		case len(a.words) < f.least || len(a.words) > f.most:
			a.err = fmt.Errorf("%s is followed by %d values", words[0], len(a.words))
		default:
			commands = append(commands, f.parse(&a))
		}
		if a.err != nil {
			return nil, textfile.Errorf(name, number, "%w; write: %s", a.err, f.usage)
		}
	}
	return commands, nil
}
