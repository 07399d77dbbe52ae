package sim_test

import (
	"bytes"
	"flag"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/sim"
)

var update = flag.Bool("update", false, "store the replay's traces, after a change of behaviour that is meant")

// CI runs this on arm64 and wasm too. The traces were stored on amd64.
func TestAReplayAgreesWithTheStoredTraceUnderEachProfile(t *testing.T) {
	shownBy := map[string]string{} // the profile that gave each trace
	for _, profile := range slices.Concat(assets.ProfileNames(), assets.SceneProfileNames()) {
		t.Run(profile, func(t *testing.T) {
			played := replayUnder(t, profile)
			if twin, seen := shownBy[played]; seen {
				t.Errorf("the recording does not tell this profile from %s", twin)
			}
			shownBy[played] = profile
			compareWithStored(t, played, "testdata/replay/"+profile+".jsonl")
		})
	}
}

// replayUnder returns some lines of the recording's trace, having checked that the profile was on screen for each.
func replayUnder(t *testing.T, profile string) string {
	const every = 48 // ticks
	choice := profile
	if slices.Contains(assets.SceneProfileNames(), profile) { // only a scene may ask for these by name
		choice = "../assets/profiles/" + profile + ".toml"
	}
	script, err := os.ReadFile("testdata/replay.txt")
	r := start(t, sim.Options{Scene: "arena", Profile: choice})
	r.must(err)
	var played bytes.Buffer
	r.AfterTick = func() {
		if r.line().Tick%every == 0 {
			shown, _ := relations.ActiveCamera(r.World())
			tracking := components.Get(r.World(), shown, components.Tracking)
			r.expect(tracking != nil && strings.TrimSuffix(tracking.Profile, ".toml") == profile, profile+" is on screen")
			r.must(trace.Write(&played, r.World()))
		}
	}
	r.Play(string(script))
	return played.String()
}

func compareWithStored(t *testing.T, played, stored string) {
	const tolerance = 1e-9 // metres
	if *update {
		if err := os.WriteFile(stored, []byte(played), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(stored)
	if err != nil {
		t.Fatal(err)
	}
	got, want := strings.Split(played, "\n"), strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n")
	if len(got) != len(want) {
		t.Fatalf("the trace has %d lines, want %d", len(got), len(want))
	}
	largest := 0.0
	for i := range got {
		largest = max(largest, difference(got[i], want[i]))
		if !(largest <= tolerance) {
			t.Fatalf("a line differs by %g\ngot  %s\nwant %s", largest, got[i], want[i])
		}
	}
	t.Logf("the largest difference is %g", largest)
}

var number = regexp.MustCompile(`-?\d[\d.e+-]*`)

// difference returns the most by which the numbers of two texts differ, or infinity if anything else does.
func difference(a, b string) (most float64) {
	if number.ReplaceAllString(a, "0") != number.ReplaceAllString(b, "0") {
		return math.Inf(1)
	}
	others := number.FindAllString(b, -1)
	for i, text := range number.FindAllString(a, -1) {
		x, _ := strconv.ParseFloat(text, 64)
		y, _ := strconv.ParseFloat(others[i], 64)
		most = max(most, math.Abs(x-y))
	}
	return most
}
