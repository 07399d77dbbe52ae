package script

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// Game is what a script drives.
type Game interface {
	Tick(dt float64, in input.State)
	Teleport(feet mgl64.Vec3)
	SetTimeScale(scale float64)
}

// Player turns commands into ticks.
type Player struct {
	commands []Command
	hz       float64
	game     Game

	state  input.State
	tapped input.Buttons // went down since the last tick, which sees them even if they are up again
	mouse  mgl64.Vec2    // waiting for the next tick or wait
	ticks  int           // left of the current wait
	dt     float64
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
		if len(p.commands) == 0 {
			return false
		}
		p.commands[0](p)
	}
	in := p.state
	if p.tapped != (input.Buttons{}) {
		for _, button := range p.tapped.List() {
			in.Held.Set(button, true)
		}
	}
	p.ticks--
	p.tapped, p.state.Wheel, p.state.CursorLost = input.Buttons{}, 0, false
	game.Tick(p.dt, in)
	return true
}

// run queues ticks, and spreads the waiting mouse motion over them.
func (p *Player) run(ticks int, dt float64) {
	if p.ticks, p.dt = ticks, dt; ticks > 0 {
		p.state.Mouse, p.mouse = mgl64.Vec2{p.mouse[0] / float64(ticks), p.mouse[1] / float64(ticks)}, mgl64.Vec2{}
	}
}
