package qcam_test

import (
	"testing"

	"github.com/quell-go/quell/qcam"
)

// unswinging is an agile camera whose arm can only shorten, so that it shows what counts as being in the way.
func unswinging(t *testing.T) *booth {
	b := newBooth(t, qcam.NewAgileCamera())
	b.Detour.Config.MaxSide, b.Detour.Config.MaxRise, b.Slim.Config.Width = 0, 0, 0.25
	return b
}

func TestOnlyWhatIsNarrowerThanTheSlimWidthPassesAcrossTheArm(t *testing.T) {
	for name, c := range map[string]struct {
		size   vec
		passes bool
	}{
		"a post":                {vec{0.2, 9, 0.2}, true},
		"a rail":                {vec{9, 0.2, 0.2}, true},
		"an upright board":      {vec{0.45, 9, 0.04}, false},
		"a level board":         {vec{9, 0.45, 0.04}, false},
		"a pillar":              {vec{0.7, 9, 0.7}, false},
		"a thin wall, seen end": {vec{0.1, 9, 2}, false},
	} {
		b := unswinging(t)
		b.box(solid, vec{0, qcam.ChestHeight, 3}, c.size)
		b.run(1)
		if report := b.Context.Report; report.Blocked == c.passes || report.Target > 3 != c.passes {
			t.Errorf("with %s in the way, the arm heads for %.2f m", name, report.Target)
		}
	}
}

func TestAThinWallCloseBehindAPostStillStopsTheArm(t *testing.T) {
	for _, aside := range []float64{0, 0.1, 0.15, 0.2, 0.22} {
		for gap := 0.05; gap < 1; gap += 0.02 {
			b := unswinging(t)
			b.box(solid, vec{aside, 0, 3}, vec{0.05, 9, 0.05})
			b.box(solid, vec{0, 0, 3 + gap}, vec{20, 20, 0.01})
			b.run(1)
			if length := b.Context.Report.Target; length > 3+gap {
				t.Fatalf("with a post %g m aside and a wall %.2f m behind it, the arm heads for %.2f m", aside, gap, length)
			}
		}
	}
}

func TestTheEyeStepsRoundASlimThingThatStaysInTheWay(t *testing.T) {
	for name, size := range map[string]vec{"a post": {0.15, 9, 0.15}, "a rail": {20, 0.1, 0.1}} {
		b, hidden := newBooth(t, qcam.NewAgileCamera()), 0.0
		b.box(solid, vec{0, qcam.ChestHeight, 2}, size)
		b.after = func() {
			hidden += tick
			if _, blocked := b.scenery().Sweep(qcam.SweepBetween(b.chest(), b.view.Position, 0.001)); !blocked {
				hidden = 0
			}
			if hidden > b.Slim.Config.MaxTime || b.view.ArmLength() < 5.5 {
				t.Fatalf("%s has hidden the chest for %.2f s, and the arm is %.2f m", name, hidden, b.view.ArmLength())
			}
		}
		b.run(90)
	}
}

func TestAnArmThatCannotSwingStepsOverARail(t *testing.T) {
	b := unswinging(t)
	b.box(solid, vec{0, qcam.ChestHeight, 2}, vec{20, 0.1, 0.1})
	eye := b.run(90).Position
	if _, blocked := b.scenery().Sweep(qcam.SweepBetween(b.chest(), eye, 0.05)); blocked || b.view.ArmLength() < 5.5 {
		t.Errorf("from %.2f, the rail still covers the chest", eye)
	}
}
