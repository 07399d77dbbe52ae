package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

// padsOf stands in for the system. "a0 b1" is a pad of model a with id 0, and one of model b with id 1.
func padsOf(list string) (pads []pad) {
	for word := range strings.FieldsSeq(list) {
		pads = append(pads, pad{id: ebiten.GamepadID(word[1] - '0'), name: word[:1], standard: true})
	}
	return pads
}

func TestEachPadMovesItsOwnPlayerWhileOthersComeAndGo(t *testing.T) {
	for _, c := range []struct {
		name  string
		seats int
		steps string // the pads that are connected, at each step
		want  string // the seat that each moves
	}{
		{"the second player's goes", 2, "a0 a1, a1, a0 a1", "[[1 0] [0] [1 0]]"},
		{"the first player's goes", 2, "a0 a1, a0, a0 a1", "[[1 0] [1] [1 0]]"},
		{"both go, and return in the other order", 2, "a0 b1, , b0, b0 a1", "[[1 0] [] [0] [0 1]]"},
		{"another model takes over", 2, "a0 b1, b1, c0 b1", "[[1 0] [0] [1 0]]"},
		{"three seats", 3, "a4 a5, a5, a5 a6 a7, a7", "[[1 2] [2] [2 1 0] [0]]"},
		{"one seat", 1, "a0 b1, b1", "[[0 0] [0]]"},
	} {
		game, err := sim.New(sim.Options{Players: c.seats})
		if err != nil {
			t.Fatal(err)
		}
		var g gamepads
		var got [][]int
		for step := range strings.SplitSeq(c.steps, ",") {
			var moved []int
			for pushed := range max(len(padsOf(step)), 1) {
				pads, in := padsOf(step), input.State{Focused: true}
				if len(pads) > 0 {
					pads[pushed].controls.LeftStick = mgl64.Vec2{0, -1}
				}
				g.read(&in, pads, c.seats, 1.0/60)
				game.Tick(1.0/60, in)
				for seat := range c.seats {
					if *components.Get(game.World(), components.PlayerIn(game.World(), seat), components.Intent) != (components.IntentData{}) {
						moved = append(moved, seat)
					}
				}
			}
			got = append(got, moved)
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: moved %v, want %s", c.name, got, c.want)
		}
	}
}
