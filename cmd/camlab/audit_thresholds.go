package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/quell-go/quell/internal/lab/audit"
)

// threshold is a limit on one figure of each profile.
type threshold struct {
	flag, help string
	sign       float64 // 1 for a most, −1 for a least
	figure     func(*audit.Result) float64
	largest    float64 // limit that makes sense
}

var profileThresholds = []threshold{
	{"max-clipped", "fail above this many `FRAMES` with the lens clipped", 1, func(r *audit.Result) float64 { return float64(r.Clipped) }, math.Inf(1)},
	{"max-behind", "fail above this many `FRAMES` behind a wall", 1, func(r *audit.Result) float64 { return float64(r.Behind) }, math.Inf(1)},
	{"max-pops", "fail above this many `POPS` a minute", 1, func(r *audit.Result) float64 { return r.PopsPerMinute }, math.Inf(1)},
	{"max-hidden", "fail above this many `SECONDS` with the player hidden", 1, func(r *audit.Result) float64 { return r.Hidden }, math.Inf(1)},
	{"max-crowded", "fail above this `SHARE` of frames with the eye within 1 m of the chest, from 0 to 1", 1, func(r *audit.Result) float64 { return r.Crowded }, 1},
	{"max-out-of-frame", "fail above this `SHARE` of frames with the chest off the screen, from 0 to 1", 1, func(r *audit.Result) float64 { return r.OutOfFrame }, 1},
	{"max-lurches", "fail above this many `LURCHES` a minute", 1, func(r *audit.Result) float64 { return r.LurchesPerMinute }, math.Inf(1)},
	{"max-unasked-turn", "fail above this many `DEGREES` a minute of unasked turn", 1, func(r *audit.Result) float64 { return r.TurnPerMinute }, math.Inf(1)},
	{"max-fastest-turn", "fail above an unasked turn of this many `DEGREES` a second", 1, func(r *audit.Result) float64 { return r.FastestTurn }, math.Inf(1)},
	{"max-nods", "fail above this many `NODS` a minute", 1, func(r *audit.Result) float64 { return r.NodsPerMinute }, math.Inf(1)},
	{"max-pumps", "fail above this many `PUMPS` a minute", 1, func(r *audit.Result) float64 { return r.PumpsPerMinute }, math.Inf(1)},
	{"max-blind", "fail above this `SHARE` of frames with the way ahead off the screen, from 0 to 1", 1, func(r *audit.Result) float64 { return r.Blind }, 1},
	{"max-score", "fail above this `SCORE`; 8 is on target", 1, func(r *audit.Result) float64 { return r.Score }, math.Inf(1)},
	{"min-length", "fail below this mean arm length, in `METRES`", -1, func(r *audit.Result) float64 { return r.MeanLength }, math.Inf(1)},
	{"min-coverage", "fail below this `SHARE` of the reachable floor covered, from 0 to 1", -1, func(r *audit.Result) float64 { return r.Coverage }, math.Inf(1)},
}

const minSeenFlag = "min-seen"

// limits holds the thresholds that were set, by flag.
type limits map[string]float64

func addThresholds(flags *flag.FlagSet) limits {
	set := limits{}
	seen := threshold{flag: minSeenFlag, help: "fail below this `SHARE` of all floor seen, from 0 to 1, in place of the audit's own rule", largest: 1}
	for _, t := range append(slices.Clone(profileThresholds), seen) {
		flags.Func(t.flag, t.help, func(text string) error {
			limit, err := strconv.ParseFloat(text, 64)
			switch {
			case t.largest == 1 && (err != nil || limit > 1):
				return errors.New("write a share from 0 to 1, such as 0.02 for 2%")
			case err != nil || !(limit >= 0):
				return errors.New("write a number, 0 or more")
			}
			set[t.flag] = limit
			return nil
		})
	}
	return set
}

func breaches(report *audit.Report, set limits) (err error) {
	least, own := set[minSeenFlag]
	switch {
	case own && least > 0 && report.CutShort:
		err = fmt.Errorf("%s fails -%s %g: it is too large to explore whole; set -bounds", report.Level, minSeenFlag, least)
	case own && report.Seen < least:
		err = fmt.Errorf("%s fails -%s %g, with %.6g", report.Level, minSeenFlag, least, report.Seen)
	case !own && len(set) > 0 && report.Blind():
		err = fmt.Errorf("too little of %s was seen for it to pass; to accept that, set -%s", report.Level, minSeenFlag)
	}
	for _, result := range report.Profiles {
		for _, t := range profileThresholds {
			limit, limited := set[t.flag]
			if figure := t.figure(result); limited && t.sign*figure > t.sign*limit {
				err = errors.Join(err, fmt.Errorf("%s fails -%s %g, with %.6g", result.Profile, t.flag, limit, figure))
			}
		}
	}
	return err
}
