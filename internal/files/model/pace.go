package model

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// The believable paces of a walk or a run, as factors on the clip's own.
const (
	SlowestPace = 0.25
	FastestPace = 2.5
)

const mostSlip = 0.2 // of the body's speed

// UnevenNotes names the walk or run whose planted feet keep no one speed.
func (r *Rig) UnevenNotes() (notes []string) {
	for _, clip := range []string{r.Gait.Walk, r.Gait.Run} {
		if r.motion(clip).slip > mostSlip {
			notes = append(notes, fmt.Sprintf("%s: the planted feet of %q move unevenly, so they slide somewhat at any pace", r.model.Name, clip))
		}
	}
	return notes
}

// RunsFrom returns the speed above which the run suits better than the walk, in the file's units a second.
// It is 0 if their feet do not tell.
func (r *Rig) RunsFrom(gait Gait) float64 {
	walk, run := r.Speed(gait.Walk), r.Speed(gait.Run)
	if run <= walk {
		return 0
	}
	return min(math.Sqrt(walk*run), 0.9*FastestPace*walk)
}

// SlideNotes says which speeds, in m/s, no believable pace can match on a body of some height.
// With bySpeed, either speed may use either clip.
func (r *Rig) SlideNotes(gait Gait, bySpeed bool, height, walkSpeed, runSpeed float64) (notes []string) {
	scale := height / r.Height()
	var faults []string
	for _, way := range []struct {
		key, clip string
		speed     float64
	}{{"walk_speed", cmp.Or(gait.Walk, gait.Run), walkSpeed}, {"run_speed", cmp.Or(gait.Run, gait.Walk), runSpeed}} {
		if from := scale * r.RunsFrom(gait); bySpeed && from > 0 {
			way.clip = gait.Walk
			if way.speed > from {
				way.clip = gait.Run
			}
		}
		own := scale * r.Speed(way.clip)
		if own > 0 && (FastestPace*own < (1-mostSlip)*way.speed || SlowestPace*own > (1+mostSlip)*way.speed) {
			faults = append(faults, fmt.Sprintf("a %s of %g m/s, where %q would suit %.1f to %.1f m/s", way.key, way.speed, way.clip, own, math.Floor(10*FastestPace*own)/10))
		}
	}
	if faults == nil {
		return nil
	}
	return []string{r.model.Name + ": its feet slide at " + strings.Join(faults, ", and at ") + "; a level's [player] sets the speeds"}
}
