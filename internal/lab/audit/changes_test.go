package audit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func readBack(t *testing.T, text string) (*Earlier, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "before.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadEarlier(path, []string{"tracking"})
}

func against(t *testing.T, r *Report) Options {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	earlier, err := readBack(t, "\ufeff"+string(data)+"\r\n")
	if err != nil {
		t.Fatal(err)
	}
	return Options{Against: earlier}
}

func keysOf(changes []Change) (keys []string) {
	for _, change := range changes {
		keys = append(keys, change.Key)
	}
	return keys
}

func TestItSaysWhatGotBetterOrWorse(t *testing.T) {
	room := func(width float64) string {
		return "spawn = [0, 0, 0]\n" + plane(width) + box(width/2, 0, 0, 0.2, 9, width) + box(-width/2, 0, 0, 0.2, 9, width) +
			box(0, 0, width/2, width, 9, 0.2) + box(0, 0, -width/2, width, 9, 0.2)
	}
	tight := runWhole(t, room(2), Options{})
	if c := runWhole(t, room(2), against(t, tight)).Against; len(c.Better)+len(c.Worse)+len(c.Notes) > 0 || len(c.Same) == 0 || c.Same[0].After != c.Same[0].Before {
		t.Errorf("against itself: %+v", c)
	}
	wide := runWhole(t, room(40), against(t, tight))
	if better := keysOf(wide.Against.Better); !slices.Contains(better, "crowded_share") || !slices.Contains(better, "spoiled_share") {
		t.Errorf("widened: %+v", wide.Against)
	}
	narrowed := runWhole(t, room(2), against(t, wide))
	table, page := printed(t, narrowed)
	if !strings.Contains(table, "worse   tracking: crowded ") || !strings.Contains(page, "worse</b> tracking: crowded ") {
		t.Errorf("narrowed: %s", table)
	}
}

func TestTheFirstReleasesReportIsComparedByTheFiguresThatItHas(t *testing.T) {
	earlier, err := readBack(t, `{"level":"old.toml","seed":0,"reachable_square_metres":9,"profiles":[{"profile":"tracking","frames":120000,
		"clipped_frames":500,"frames_behind_wall":0,"pops":0,"pops_per_minute":0,"pops_while_using_shots":0,"no_clear_space_seconds":0,
		"player_hidden_seconds":0,"mean_length":4,"coverage":1,"worst":[{"fault":"a pop","feet":[0,0,0],"tick":3,"script":"tick"}]}]}`)
	if err != nil {
		t.Fatal(err)
	}
	c := runWhole(t, "spawn = [-5, 0, 0]\n"+flat(0, 1.2), Options{Against: earlier, FOV: 40}).Against
	if !slices.Equal(keysOf(c.Worse), []string{"pops_per_minute"}) || len(c.Better) != 1 || c.Better[0].Before != 5 || len(c.Notes) != 3 {
		t.Errorf("%+v", c)
	}
}

func TestAWrongEarlierFileIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "it is empty",
		"<!doctype html>":                       "it is not JSON",
		`{"profiles":[{"profile":"tracking"`:    "it is not JSON",
		"[1]":                                   "another shape",
		`{"tick":1}`:                            "no profiles",
		`{"profiles":[null]}`:                   "no name",
		`{"profiles":[{"profile":"tracking"}]}`: "no frames",
		`{"profiles":[{"profile":"tracking","frames":9,"score":"low"}]}`:                        "the score of",
		`{"profiles":[{"profile":"a","frames":9},{"profile":"b","frames":9}]}`:                  "it has a, b",
		`{"profiles":[{"profile":"tracking","frames":9}],"mend_first":[{"middle":[1e99,0,0]}]}`: "out of range",
	} {
		if _, err := readBack(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "before.json") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestADifferenceWithinTheSpreadOfTheWalksMayBeChance(t *testing.T) {
	var walks spread
	for _, distance := range []float64{0.5, 3, 3, 3} { // one walk of four is crowded throughout
		walks.tally([]frame{{seen: true, size: 1, distance: distance}})
	}
	result := &Result{Profile: "tracking", Frames: 4, Comfort: Comfort{Crowded: 0.25}, StandardErrors: walks.standardErrors()}
	if got := result.StandardErrors["crowded_share"]; got != 0.25 {
		t.Fatalf("the standard error is %v", got)
	}
	for before, want := range map[string]string{"0.6": "no clear change, and 1 that may be chance", "0.9": "1 better", "0.26": "no clear change"} {
		var c Changes
		err := c.addFigures(figures{"frames": []byte("4"), "crowded_share": []byte(before), "standard_errors": []byte(`{"crowded_share": 0.1}`)}, result)
		if err != nil || c.Headline() != "Against : "+want {
			t.Errorf("from %s: %q, %v", before, c.Headline(), err)
		}
	}
}
