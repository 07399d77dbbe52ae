package script

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// Game is what a script drives.
type Game interface {
	Tick(dt float64, in input.State)
	TeleportIn(seat int, feet mgl64.Vec3)
	SetTimeScale(scale float64)
	PlayShot(name string) error
	StopShot()
}

// Player turns commands into ticks.
type Player struct {
	Err error // of a command that could not be run, which ends the script

	commands []Command
	hz       float64
	game     Game

	state input.State // without the controls
	seats [input.MaxSeats]hands
	seat  int // that the commands are for
	ticks int // left of the current wait
	dt    float64
}

// hands is what the script is doing in one seat.
type hands struct {
	input.Controls
	tapped  input.Buttons // went down since the last tick, which sees them even if they are up again
	waiting mgl64.Vec2    // mouse motion for the next tick or wait
}

func (p *Player) hands() *hands { return &p.seats[p.seat] }

// take returns the controls for one tick.
func (h *hands) take() input.Controls {
	controls := h.Controls
	if h.tapped != (input.Buttons{}) {
		for _, button := range h.tapped.List() {
			controls.Held.Set(button, true)
		}
	}
	h.tapped, h.Wheel = input.Buttons{}, 0
	return controls
}

// NewPlayer returns a player whose window is focused and has the given size.
func NewPlayer(width, height int) *Player {
	return &Player{state: input.State{Focused: true, Width: width, Height: height}}
}

// Load replaces the commands that are left. Held buttons stay held.
func (p *Player) Load(commands []Command, hz float64) { p.commands, p.hz, p.ticks = commands, hz, 0 }

// Step runs commands up to and including the next tick. It reports false at the end of the script.
func (p *Player) Step(game Game) bool {
	for p.game = game; p.ticks == 0; p.commands = p.commands[1:] {
		if len(p.commands) == 0 || p.Err != nil {
			return false
		}
		p.commands[0](p)
	}
	in := p.state
	for seat := range p.seats {
		in.SetSeat(seat, p.seats[seat].take())
	}
	p.ticks--
	p.state.CursorLost = false
	game.Tick(p.dt, in)
	return true
}

// run queues ticks, and spreads the waiting mouse motion over them.
func (p *Player) run(ticks int, dt float64) {
	p.ticks, p.dt = ticks, dt
	for i := 0; i < len(p.seats) && ticks > 0; i++ {
		h := &p.seats[i]
		h.Mouse, h.waiting = mgl64.Vec2{h.waiting[0] / float64(ticks), h.waiting[1] / float64(ticks)}, mgl64.Vec2{}
	}
}
