package model

import "testing"

func TestOnlyAHyphenMarksWater(t *testing.T) {
	for name, want := range map[string]Mark{"Lake-water": Water, "Lake-Water.001": Water, "Lake-water_Mesh": Water, "Hot_water": Unmarked, "Holy water": Unmarked} {
		if got := marksOfName(name).Mark; got != want {
			t.Errorf("%s has the mark %d, want %d", name, got, want)
		}
	}
}
