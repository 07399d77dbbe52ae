package audit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	hz          = 60
	walkTicks   = 10 * hz // short, so that a fault's script is short
	setupTicks  = 2
	degreePixel = 0.15 // the default mouse speed
)

var windowShapes = [][2]int{{960, 720}, {1152, 720}, {1280, 720}, {1260, 540}, {1280, 360}} // 4:3 to 32:9

// plan is one bot's walk, as a script.
type plan struct {
	size   [2]int  // of the window
	wheel  float64 // notches, which set the field of view
	start  mgl64.Vec3
	look   [2]int // pixels, which set the first direction
	legs   []leg
	shots  bool
	errand bool
}

// leg is a stretch of unchanging input.
type leg struct {
	commands string
	mouse    mgl64.Vec2 // pixels a tick, in binary fractions so that a shortened leg replays exactly
	ticks    int
}

// script returns the leg's first ticks.
func (l leg) script(ticks int) string {
	n := float64(ticks)
	return fmt.Sprintf("%smouse %v %v\nwait %.4g\n", l.commands, l.mouse[0]*n, l.mouse[1]*n, n/hz)
}

// newPlan makes a restless walk: every 0.3 to 1.5 s, a new direction, turn rate
// and pitch rate. With shots it also runs, jumps, aims, swaps shoulders, locks on and shoves.
func newPlan(seed uint64, number int, start mgl64.Vec3, size [2]int, shots bool) plan {
	dice := rand.New(rand.NewPCG(seed, uint64(number)))
	if size == [2]int{} {
		size = windowShapes[dice.IntN(len(windowShapes))]
	}
	p := plan{size: size, wheel: float64(dice.IntN(13) - 6), start: start, look: [2]int{dice.IntN(2400) - 1200, dice.IntN(400) - 233}, shots: shots}
	pixels := func(degreesASecond float64) float64 {
		return math.Round((2*dice.Float64()-1)*degreesASecond/degreePixel/hz*16) / 16
	}
	held := map[string]bool{}
	for left := walkTicks; left > 0; {
		next := leg{
			commands: "stick left " + []string{"0 -1", "0 -1", "-1 0", "1 0", "0 1", "0 0"}[dice.IntN(6)] + "\n",
			mouse:    mgl64.Vec2{pixels(150), pixels(25)}, ticks: min(18+dice.IntN(73), left),
		}
		for _, button := range []string{"shift", "space", "mouse_right", "x", "f", "e"} {
			if down := shots && dice.IntN(3) == 0; down != held[button] {
				held[button], next.commands = down, next.commands+map[bool]string{true: "down ", false: "up "}[down]+button+"\n"
			}
		}
		p.legs, left = append(p.legs, next), left-next.ticks
	}
	return p
}

// script returns the walk up to and including one of its ticks, counted after the setup.
func (p *plan) script(ticks int) string {
	var text strings.Builder
	text.WriteString("stop\n") // the level's intro
	fmt.Fprintf(&text, "size %d %d\ndown mouse_left\ntick\nup mouse_left\nteleport %.3f %.3f %.3f\nwheel %v\nmouse %d %d\ntick\n",
		p.size[0], p.size[1], p.start[0], p.start[1], p.start[2], p.wheel, p.look[0], p.look[1])
	for _, l := range p.legs {
		if n := min(l.ticks, ticks); n > 0 {
			text.WriteString(l.script(n))
			ticks -= n
		}
	}
	return text.String()
}
