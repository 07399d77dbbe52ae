package audit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
)

// changeShare is how much of the larger value a figure must move by, on top of its slack, to have changed.
const changeShare = 0.1

// Changes is what differs from an earlier run.
type Changes struct {
	File   string   `json:"file"`
	Notes  []string `json:"notes"` // on what makes the runs unlike
	Worse  []Change `json:"worse"`
	Better []Change `json:"better"`
	Same   []Change `json:"same"` // only the earlier run's places are listed
}

// Change is one figure of one profile, or the spoiled share of one of the earlier run's places.
type Change struct {
	Profile string  `json:"profile"`
	Key     string  `json:"key"`
	Before  float64 `json:"before"` // a sum is scaled to this run's frames
	After   float64 `json:"after"`
	Chance  bool    `json:"may_be_chance"` // the difference is within two standard errors
	Text    string  `json:"text"`
}

// compare holds a finished report against the earlier one, and walks that one's places again.
func (a *auditor) compare(r *Report) (*Changes, error) {
	e := a.Against
	c := &Changes{File: e.file, Notes: []string{}, Worse: []Change{}, Better: []Change{}, Same: []Change{}}
	if e.Level != r.Level {
		c.note("That run was of another level, %s.", e.Level)
	}
	if e.Seed != r.Seed {
		c.note("That run had seed %d, so its bots walked elsewhere.", e.Seed)
	}
	for i, result := range r.Profiles {
		before := e.match(result.Profile, a.Profiles)
		if before == nil {
			c.note("That run did not audit %s.", result.Profile)
			continue
		}
		if before.profile() != result.Profile {
			c.note("%s is compared with %s.", result.Profile, before.profile())
		}
		if err := c.addFigures(before, result); err != nil {
			return nil, err
		}
		if err := c.addPlaces(a, before.profile(), result, i); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (c *Changes) note(format string, values ...any) {
	if text := fmt.Sprintf(format, values...); !slices.Contains(c.Notes, text) {
		c.Notes = append(c.Notes, text)
	}
}

func (c *Changes) addFigures(before figures, result *Result) error {
	var after figures
	data, err := json.Marshal(result)
	if err == nil {
		err = json.Unmarshal(data, &after)
	}
	frames, _ := valueOf[float64](before, "frames")
	longer := float64(result.Frames) / frames
	if math.Abs(longer-1) > 0.1 {
		c.note("That run was of another length, so its counts are scaled to this one's.")
	} else {
		longer = 1
	}
	fov, hasLens := valueOf[float64](before, "comfort_fov")
	if size, _ := valueOf[[2]int](before, "comfort_size"); hasLens && (fov != result.ComfortFOV || size != result.ComfortSize) {
		c.note("That run measured comfort through another lens.")
	}
	meaningless, _ := valueOf[[]string](before, "not_applicable")
	errorsBefore, _ := valueOf[map[string]float64](before, "standard_errors")
	for _, m := range measures {
		was, known := valueOf[float64](before, m.key)
		now, _ := valueOf[float64](after, m.key)
		if m.summed {
			was *= longer
		}
		if !known {
			c.note("That run is from an older version, which lacks some figures.")
		} else if !slices.Contains(slices.Concat(meaningless, result.NotApplicable), m.key) {
			errorNow := result.StandardErrors[m.key]
			errorBefore := cmp.Or(errorsBefore[m.key], errorNow*math.Sqrt(longer)) // an older report has none
			c.add(m, Change{Profile: result.Profile, Key: m.key, Before: was, After: now, Chance: math.Abs(now-was) < 2*math.Hypot(errorBefore, errorNow)})
		}
	}
	return err
}

// addPlaces gives the earlier run's places the walks that they had then.
func (c *Changes) addPlaces(a *auditor, earlierName string, result *Result, profile int) error {
	for i, place := range a.Against.MendFirst[:min(len(a.Against.MendFirst), mendKept)] {
		if place.Profile != earlierName {
			continue
		}
		name := fmt.Sprintf("earlier place %d, at %s, spoiled", i+1, coordinates(place.Feet))
		again := a.ground.areaRound(place.Middle)
		if len(again.starts) == 0 {
			c.note("The earlier place %d, at %s, has no floor in this audit.", i+1, coordinates(place.Feet))
			continue
		}
		walks := min(max(place.Walks, 1), a.rounds()[len(usualRounds)-1].walks)
		if err := a.rewalk([]*area{again}, walks, profile, result.showsPlayer()); err != nil {
			return err
		}
		change := Change{Profile: result.Profile, Key: "spoiled_share", Before: place.Spoiled, After: again.trouble()}
		if change, moved := c.add(measure{name: name, format: "%.0f%%", unit: 100, slack: 0.02}, change); !moved {
			c.Same = append(c.Same, change)
		}
	}
	return nil
}

// add words a change, and lists it if it is large enough.
func (c *Changes) add(m measure, change Change) (worded Change, moved bool) {
	change.Text = fmt.Sprintf("%s: %s "+m.format+" → "+m.format, change.Profile, m.name, m.unit*change.Before, m.unit*change.After)
	if change.Chance {
		change.Text += " (may be chance)"
	}
	switch least := changeShare*max(change.Before, change.After) + m.slack; {
	case change.After > change.Before+least:
		c.Worse = append(c.Worse, change)
	case change.After < change.Before-least:
		c.Better = append(c.Better, change)
	default:
		return change, false
	}
	return change, true
}

// Headline counts the changes.
func (c *Changes) Headline() string {
	var counts []string
	chance := 0
	for _, list := range c.Lists()[:2] {
		sure := 0
		for _, change := range list.Changes {
			count(&sure, !change.Chance)
			count(&chance, change.Chance)
		}
		if sure > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", sure, list.Label))
		}
	}
	if counts == nil {
		counts = []string{"no clear change"}
	}
	if chance > 0 {
		counts = append(counts, fmt.Sprintf("and %d that may be chance", chance))
	}
	return "Against " + c.File + ": " + strings.Join(counts, ", ")
}

// changeList is changes of one sort.
type changeList struct {
	Label   string
	Changes []Change
}

// Lists returns the changes, the worse first.
func (c *Changes) Lists() []changeList {
	return []changeList{{"worse", c.Worse}, {"better", c.Better}, {"same", c.Same}}
}
