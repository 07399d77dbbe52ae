package audit

import "math"

// measure is a figure that runs are compared by. Less of it is better.
type measure struct {
	key, name, format string
	unit              float64                // that it is multiplied by, to be shown
	slack             float64                // a difference too small to mention
	summed            bool                   // over the run, so that a longer one has more
	ofWalk            func(*Errands) float64 // its value on one walk, if it is a mean over the plain walks
}

var measures = [...]measure{
	{"clipped_frames", "clipped frames", "%.0f", 1, 0, true, nil},
	{"frames_behind_wall", "frames behind a wall", "%.0f", 1, 0, true, nil},
	{"no_clear_space_seconds", "no space", "%.1f s", 1, 1, true, nil},
	{"player_hidden_seconds", "hidden", "%.1f s", 1, 1, true, nil},
	{"pops_per_minute", "pops a minute", "%.1f", 1, 0.3, false, func(e *Errands) float64 { return e.PopsPerMinute }},
	{"crowded_share", "crowded", "%.1f%%", 100, 0.003, false, func(e *Errands) float64 { return e.Crowded }},
	{"out_of_frame_share", "out of frame", "%.1f%%", 100, 0.001, false, func(e *Errands) float64 { return e.OutOfFrame }},
	{"lurches_per_minute", "lurches a minute", "%.1f", 1, 0.3, false, func(e *Errands) float64 { return e.LurchesPerMinute }},
	{"unasked_turn_per_minute", "unasked turn", "%.0f°/min", 1, 10, false, func(e *Errands) float64 { return e.TurnPerMinute }},
	{"fastest_unasked_turn", "fastest turn", "%.0f°/s", 1, 5, false, nil},
	{"nods_per_minute", "nods a minute", "%.1f", 1, 0.5, false, func(e *Errands) float64 { return e.NodsPerMinute }},
	{"pumps_per_minute", "pumps a minute", "%.1f", 1, 0.5, false, func(e *Errands) float64 { return e.PumpsPerMinute }},
	{"blind_share", "blind", "%.1f%%", 100, 0.001, false, func(e *Errands) float64 { return e.Blind }},
	{"score", "score", "%.1f", 1, 0.1, false, func(e *Errands) float64 { return e.Score }},
}

// spread is how much the measures vary from one plain walk to the next.
type spread struct {
	walks         int
	sums, squares [len(measures)]millionths
}

func (s *spread) tally(frames []frame) {
	var walk Errands
	walk.tally(frames)
	if walk.ComfortFrames == 0 {
		return
	}
	walk.finish(lens{})
	s.walks++
	for i, m := range measures {
		if m.ofWalk != nil {
			value := m.ofWalk(&walk)
			s.sums[i].add(value)
			s.squares[i].add(value * value)
		}
	}
}

// standardErrors returns, by key, how far chance is likely to have moved each mean. One walk gives none.
func (s *spread) standardErrors() map[string]float64 {
	errors, n := map[string]float64{}, float64(s.walks)
	for i, m := range measures {
		if m.ofWalk != nil && s.walks > 1 {
			mean := s.sums[i].over(n)
			errors[m.key] = math.Sqrt(max(s.squares[i].over(n)-mean*mean, 0) / (n - 1))
		}
	}
	return errors
}
