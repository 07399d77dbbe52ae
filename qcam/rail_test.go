package qcam_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func mustRail(closed bool, points ...vec) *qcam.Rail {
	rail, err := qcam.NewRail(points, closed)
	if err != nil {
		panic(err)
	}
	return rail
}

func TestARailGoesThroughItsPointsAtASteadySpeed(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for round := range 40 {
		points := []vec{{}}
		for range 5 {
			step := vec{1 + dice.Float64(), dice.NormFloat64(), dice.NormFloat64()}.Mul(math.Pow(30, dice.Float64()) / 3)
			points = append(points, points[len(points)-1].Add(step))
		}
		rail, nearest := mustRail(round%2 == 1, points...), slices.Repeat([]float64{math.Inf(1)}, len(points))
		const steps = 4000
		step, walked := rail.Length()/steps, 0.0
		for i := range steps {
			at := rail.At(step * float64(i))
			walked += rail.At(step * float64(i+1)).Sub(at).Len()
			if math.Abs(walked-step*float64(i+1)) > 1e-3*rail.Length() {
				t.Fatalf("round %d: %g m along is %g m of travel", round, step*float64(i+1), walked)
			}
			for k, point := range points {
				nearest[k] = min(nearest[k], at.Sub(point).Len())
			}
		}
		if slices.Max(nearest) > 1.1*step {
			t.Errorf("round %d misses its points by %v", round, nearest)
		}
	}
}

func TestUnevenPointsGiveNoOvershoot(t *testing.T) {
	rail := mustRail(false, vec{}, vec{50, 0, 0}, vec{50.1, 0, 0}, vec{51, 0, 0}, vec{200, 0, 0})
	if math.Abs(rail.Length()-200) > 1e-9 { // any going back would add length
		t.Errorf("a straight rail of 200 m is %g m long", rail.Length())
	}
}

func TestAClosedRailGoesRoundAgainAndAnOpenOneStops(t *testing.T) {
	corners := []vec{{}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}}
	closed, open := mustRail(true, corners...), mustRail(false, corners...)
	for _, laps := range []float64{-2, -1, 1, 3} {
		if got, want := closed.At(7+laps*closed.Length()), closed.At(7); got.Sub(want).Len() > 1e-9 {
			t.Errorf("%g laps on, the closed rail is at %v, want %v", laps, got, want)
		}
	}
	if first, last := open.At(-7), open.At(open.Length()+7); first.Len() > 1e-9 || last.Sub(corners[3]).Len() > 1e-9 {
		t.Errorf("past its ends, the open rail is at %v and %v", first, last)
	}
}
