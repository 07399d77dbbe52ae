package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Shares of the floor.
const (
	littleSeen = 0.25 // under this, a report opens with a warning
	leastSeen  = 0.01 // under this, it is no evidence at all
)

// Blind reports whether the bots saw too little for the figures to pass the level.
func (r *Report) Blind() bool { return r.CutShort || r.mostlyOutOfReach() || r.Seen < leastSeen }

func (r *Report) mostlyOutOfReach() bool {
	return 2*r.ground.shutOff > 3*len(r.ground.feet) || r.Unreached > 3*r.Area
}

// percent never rounds a share up to all, or down to none.
func percent(share float64) string {
	if share > 0 && share < 0.01 {
		return "under 1%"
	}
	return fmt.Sprintf("%.0f%%", math.Floor(100*share+1e-9))
}

// warning names the larger reason that little was seen: too short a walk, or floor out of reach.
func (r *Report) warning() string {
	reachable := r.Area / (r.Area + r.Unreached)
	covered, shutOut := r.Seen/reachable, r.Unreached > r.Area/2
	longer := fmt.Sprintf("The bots stood on %s of the floor that they can reach. Walk for longer with -seconds, or audit a part with -bounds.", percent(covered))
	switch {
	case r.CutShort:
		return "Only a part of this level was seen: it is too large to explore whole. Audit it in parts, with -bounds."
	case !shutOut && r.Seen >= littleSeen:
		return ""
	case covered < min(reachable, 0.5) && !r.mostlyOutOfReach():
		return fmt.Sprintf("Only %s of this level was seen. %s", percent(r.Seen), longer)
	}
	text := fmt.Sprintf("Only %s of this level was seen: the player cannot walk to %.0f m² of its %.0f m² of floor. "+
		"That needs a jump, a lift or a wider door; audit it with -bounds or -spawn.", percent(r.Seen), r.Unreached, r.Area+r.Unreached)
	if covered < 0.5 {
		text += " " + longer
	}
	return text
}

// Sight says how much of the level was seen.
func (r *Report) Sight() string {
	where := ""
	if r.bounded {
		where = " within the bounds"
	}
	text := fmt.Sprintf("The bots stood on %s of the floor%s: %.0f m² is reachable, and %.0f m² was not reached.", percent(r.Seen), where, r.Area, r.Unreached)
	if r.OpenLeft {
		text += " Open ground far from any geometry is left out."
	}
	return text
}

// showsPlayer is false for a camera at the player's own eyes, for which comfort has no meaning.
func (r *Result) showsPlayer() bool { return r.Crowded < 0.99 || r.OutOfFrame < 0.5 }

// compareResults puts first a camera that shows the player, then one that stays out of walls, then the lower score.
func compareResults(a, b *Result) int {
	return cmp.Or(trueFirst(a.showsPlayer(), b.showsPlayer()), trueFirst(a.hasArm(), b.hasArm()), // one with no arm has no score
		cmp.Compare(a.Clipped+a.Behind, b.Clipped+b.Behind), cmp.Compare(a.Score, b.Score), cmp.Compare(a.Hidden, b.Hidden))
}

// Headline says which profile suits the level.
func (r *Report) Headline() string {
	best := slices.MinFunc(r.Profiles, compareResults)
	switch {
	case r.Blind():
		return "No verdict: too little of this level was seen"
	case best.Clipped+best.Behind > 0 && len(r.Profiles) > 1:
		return fmt.Sprintf("%s does best here, but it goes into walls", best.Profile)
	case best.Clipped+best.Behind > 0:
		return fmt.Sprintf("%s goes into walls here", best.Profile)
	case len(r.Profiles) == 1:
		return fmt.Sprintf("%s, the only profile tried, stayed out of walls", best.Profile)
	case r.Warning != "":
		return fmt.Sprintf("%s best suits the part that was seen", best.Profile)
	}
	return fmt.Sprintf("%s suits this level best", best.Profile)
}

// Summary gives a result's main figures in a sentence.
func (r *Result) Summary() string {
	if !r.hasArm() {
		return fmt.Sprintf("%d frames clipped; hidden for %.1f s, %.1f%% out of frame, %.0f lurches a minute. %s", r.Clipped, r.Hidden, 100*r.OutOfFrame, r.LurchesPerMinute, r.leftOut())
	}
	return fmt.Sprintf("%d frames clipped and %d behind a wall; %.1f%% crowded, %.1f%% out of frame, %.0f lurches and %.1f pops a minute; score %.1f.",
		r.Clipped, r.Behind, 100*r.Crowded, 100*r.OutOfFrame, r.LurchesPerMinute, r.PopsPerMinute, r.Score)
}
