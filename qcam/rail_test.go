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
