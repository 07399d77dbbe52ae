package tune

import (
	"math"
	"math/rand/v2"
)

// One walk says little, and a walk is all that can be afforded for one try. So every try turns all
// the knobs at once, each up or down by chance, and its mirror image takes the same walk. What one
// knob does is the average over the tries, in which the other knobs cancel.
const (
	rounds     = 10
	averaged   = 3    // the last rounds, whose positions are averaged
	probe      = 0.2  // of a knob's position, each way
	stride     = 1.2  // of a knob's position, for each point of the score that its probe gains
	maxStride  = 0.2  // in one round
	halfTrust  = 2    // standard errors, at which an effect counts by half
	worthALine = 0.25 // of a knob's position: a smaller change is dropped
)

// compare returns, for each pair of positions, how much worse the second did in each measure, on a walk that both took.
type compare func(pairs [][2][]float64) ([][]float64, error)

// search returns the best positions that it finds for some knobs, in rounds of some tries each.
func search(knobs []knob, tries int, dice *rand.Rand, worse compare) ([]float64, error) {
	at, best := make([]float64, len(knobs)), make([]float64, len(knobs))
	for round := range rounds {
		pairs := make([][2][]float64, tries)
		for try := range pairs {
			for i, k := range knobs {
				aside := probe * float64(2*dice.IntN(2)-1)
				pairs[try] = [2][]float64{append(pairs[try][0], k.within(at[i]-aside)), append(pairs[try][1], k.within(at[i]+aside))}
			}
		}
		differences, err := worse(pairs)
		if err != nil {
			return nil, err
		}
		for i, k := range knobs {
			at[i] = k.within(at[i] - min(max(stride*harm(i, pairs, differences), -maxStride), maxStride))
			if round >= rounds-averaged {
				best[i] += at[i] / averaged
			}
		}
	}
	for i := range best {
		if math.Abs(best[i]) < worthALine {
			best[i] = 0
		}
	}
	return best, nil
}

// harm returns by how many points a knob's higher position did worse than its lower one.
// Each measure is weighed alone, so that the noise in a rare fault does not hide a steady gain in another.
func harm(knob int, pairs [][2][]float64, differences [][]float64) (points float64) {
	for measure := range differences[0] {
		var effect samples
		for try, pair := range pairs {
			effect.add(math.Copysign(1, pair[1][knob]-pair[0][knob]) * differences[try][measure])
		}
		z := effect.standardErrors()
		points += effect.sum / float64(len(pairs)) * z * z / (z*z + halfTrust*halfTrust)
	}
	return points
}

// proof returns by how many standard errors the second of each pair did better, over all measures.
func proof(differences [][]float64) float64 {
	var gain samples
	for _, measures := range differences {
		total := 0.0
		for _, difference := range measures {
			total -= difference
		}
		gain.add(total)
	}
	return gain.standardErrors()
}

type samples struct{ sum, squares float64 }

func (s *samples) add(x float64) {
	s.sum += x
	s.squares += x * x
}

// standardErrors returns how far the mean is above 0, in units of what chance would give.
func (s *samples) standardErrors() float64 {
	if s.squares == 0 {
		return 0
	}
	return s.sum / math.Sqrt(s.squares)
}
