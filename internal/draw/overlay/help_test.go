package overlay

import (
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func narrowOverlay(t *testing.T, height float64) *Overlay {
	o, err := New()
	if err != nil {
		t.Fatal(err)
	}
	game := simtest.New(t, sim.Options{Scene: "arena", Profile: "shoulder"})
	game.Play("down mouse_left; tick")
	o.world, o.width, o.height, o.scale = game.World(), 375, height, 1
	return o
}

func TestTheHelpNamesTheKeysOwnLabels(t *testing.T) {
	o := narrowOverlay(t, 667)
	o.KeyLabels = map[input.Button]string{input.Key('w'): "Z", input.Key('a'): "Q"}
	if !slices.Contains(o.controls(), control{"Z Q S D", "move"}) {
		t.Errorf("got %v", o.controls())
	}
}

func TestTheHelpWrapsInANarrowWindowAndLeavesALowOneRoom(t *testing.T) {
	o := narrowOverlay(t, 667)
	rows, widths := o.helpRows(o.controls())
	if !slices.Equal(slices.Concat(rows...), o.controls()) || slices.Max(widths) > 375 {
		t.Errorf("rows %v are %v wide", rows, widths)
	}
	o.height = 180
	rows, _ = o.helpRows(o.controls())
	if len(rows) != 2 || !slices.Contains(rows[1], control{"H", "hide this"}) {
		t.Errorf("a low window has %v", rows)
	}
}

func TestAWordWiderThanItsCardIsBrokenAndKeptWhole(t *testing.T) {
	o, word := narrowOverlay(t, 667), strings.Repeat("/répertoire", 30)
	lines := o.wrap("in "+word, body, 300)
	if strings.Join(lines, "") != "in"+word || slices.ContainsFunc(lines, func(l string) bool { return o.measure(l, body) > 300 }) {
		t.Errorf("got %q", lines)
	}
}
