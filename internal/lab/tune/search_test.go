package tune

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The score is a bowl with a known bottom, seen through noise as large as the whole gain.
func TestTheSearchFindsTheBottomThroughNoise(t *testing.T) {
	knobs := []knob{{low: -1, high: 1}, {low: -1, high: 1}, {low: -1, high: 0.4}, {low: -1, high: 1}}
	bottom, depth := []float64{0.7, -0.5, 0.9, 0}, []float64{1, 1, 1, 0}
	score := func(at []float64) (points float64) {
		for i := range at {
			points += depth[i] * (at[i] - bottom[i]) * (at[i] - bottom[i])
		}
		return points
	}
	dice := rand.New(rand.NewPCG(1, 2))
	best, err := search(knobs, 200, dice, func(pairs [][2][]float64) (differences [][]float64, err error) {
		for _, pair := range pairs {
			differences = append(differences, []float64{score(pair[1]) - score(pair[0]) + dice.NormFloat64()})
		}
		return differences, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{0.7, -0.5, 0.4} {
		if math.Abs(best[i]-want) > 0.15 {
			t.Errorf("knob %d is at %.2f, want %v", i, best[i], want)
		}
	}
	if math.Abs(best[3]) > 0.3 {
		t.Errorf("a knob with no effect moved to %.2f", best[3])
	}
}
