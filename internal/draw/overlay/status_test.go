package overlay

import (
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

func TestTheStatusStaysInTheFirstSeatsView(t *testing.T) {
	o := onPhone(t)
	o.world, o.statusRight = simtest.New(t, sim.Options{Scene: "arena", Players: 2}).World(), o.width-margin
	components.Stage.Of(o.world).Blurb = "A line that is far too long for half of a phone"
	o.drawStatus()
	if own := components.Viewport(o.world, 0, o.screen.Bounds()); len(o.covered) != 1 || !o.covered[0].In(own) {
		t.Errorf("the status covers %v, outside %v", o.covered, own)
	}
}
