//go:build !release

package sim_test

import (
	"os"
	"testing"

	"github.com/quell-go/quell/internal/authoring/inspect"
	"github.com/quell-go/quell/sim"
)

func TestTheInspectorStaysAsItWasWhenTheLevelReloads(t *testing.T) {
	level := floorWith(t)
	r := start(t, sim.Options{Level: level})
	r.tap("f1")
	r.reach("Arm", "length")
	old := r.World()
	text, err := os.ReadFile(level)
	r.must(err)
	r.must(os.WriteFile(level, append(text, "\n# edited\n"...), 0o600))
	r.must(r.Reload())
	r.must(r.Reload())
	r.Play("tick")
	r.expect(r.World() != old && inspect.Of(r.World()).Open, "it is open in the new world")
	r.tap("left")
	r.near("the arm, by the row that was selected", r.arm(), 5.9, 1e-9)
}
