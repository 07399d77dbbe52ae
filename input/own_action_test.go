package input_test

import (
	"testing"

	"github.com/quell-go/quell/input"
)

var wave = input.NewAction("wave", "wave a hand", input.Key('g'), input.PadRB)

func TestAnOwnActionIsBoundAndRebound(t *testing.T) {
	var in input.State
	in.Others[0].Held.Set(input.PadRB, true)
	second := in.Seat(1)
	if in.Down(wave) || !second.Down(wave) || wave.Help() != "wave a hand" || input.ActionNames()[wave] != "wave" {
		t.Error("only the second seat should be waving")
	}
	preferences := input.DefaultPreferences()
	preferences.Bind(wave, input.Buttons{})
	second.CustomPreferences = &preferences
	if second.Down(wave) {
		t.Error("an unbound action is down")
	}
}

func TestABadActionNamePanics(t *testing.T) {
	for _, name := range []string{"", "jump", "wave", "Two words", "a#b"} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%q was accepted", name)
				}
			}()
			input.NewAction(name, "")
		}()
	}
}
