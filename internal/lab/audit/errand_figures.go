package audit

// Errands is one profile's figures over the errands alone.
type Errands struct {
	Clipped       int     `json:"clipped_frames"`
	Behind        int     `json:"frames_behind_wall"`
	Pops          int     `json:"pops"`
	PopsPerMinute float64 `json:"pops_per_minute"`
	Comfort
}

func (e *Errands) tally(frames []frame) {
	e.Comfort.tally(frames)
	for i := range frames {
		count(&e.Clipped, frames[i].Clipped)
		count(&e.Behind, frames[i].Behind)
		count(&e.Pops, frames[i].popped())
	}
}

func (e *Errands) finish(l lens) {
	e.Comfort.finish(l)
	e.PopsPerMinute = float64(e.Pops) * 60 * hz / float64(max(e.ComfortFrames, 1))
}

// onErrands returns columns of comfort that show the errands' figures.
func onErrands(columns []column) []column {
	shown := []column{figure("pops/min", "%.1f", "Ticks on which the arm's length changes by over 0.5 m.", func(r *Result) float64 { return r.Errands.PopsPerMinute })}
	for _, c := range columns {
		shown = append(shown, column{c.Name, c.Meaning, func(r *Result) string { return c.Cell(&Result{Comfort: r.Errands.Comfort}) }})
	}
	return shown
}
