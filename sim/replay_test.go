package sim_test

import (
	"bytes"
	"flag"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/sim"
)

var update = flag.Bool("update", false, "store the replay's trace, after a change of behaviour that is meant")

// CI runs this on arm64 and wasm too. The trace was stored on amd64.
func TestAReplayAgreesWithTheStoredTrace(t *testing.T) {
	const stored, every, tolerance = "testdata/replay.jsonl", 30, 1e-9 // ticks; metres
	script, err := os.ReadFile("testdata/replay.txt")
	r := start(t, sim.Options{Scene: "arena"})
	r.must(err)
	var played bytes.Buffer
	r.AfterTick = func() {
		if r.line().Tick%every == 0 {
			r.must(trace.Write(&played, r.World()))
		}
	}
	r.Play(string(script))
	if *update {
		r.must(os.WriteFile(stored, played.Bytes(), 0o600))
	}
	data, err := os.ReadFile(stored)
	r.must(err)

	got, want := strings.Split(played.String(), "\n"), strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n")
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
