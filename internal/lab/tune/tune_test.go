package tune

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/scenes"
)

const corridor = `box = [{at = [0, -1, 0], size = [4, 1, 12]}, {at = [0, 2.3, 0], size = [4, 0.2, 12]},
	{at = [-0.9, 0, 0], size = [0.2, 2.3, 12], repeat = {count = 2, step = [1.8, 0, 0]}},
	{at = [0, 0, -5], size = [4, 2.3, 0.2], repeat = {count = 2, step = [0, 0, 10]}}]`

func put(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAPoorProfileGetsBetterAndTheSameOnAnyCores(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes hundreds of walks")
	}
	t.Chdir(t.TempDir())
	put(t, "level.toml", "spawn = [0, 0, 0]\n"+corridor)
	put(t, "poor.toml", "base = 'guarded'\n[orbit]\nnear = 0.3")
	scene, err := scenes.Load("level.toml", scenes.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	run := func(cores int, seconds float64) *Outcome {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		o, err := Run(audit.Options{Scene: scene, Profiles: []string{"poor.toml"}, Seconds: seconds, Seed: 1, Progress: func(float64) {}})
		if err != nil {
			t.Fatal(err)
		}
		return o
	}
	o := run(2, 30)
	if o.Refusal != "" || o.After.Score > 0.95*o.Before.Score || o.After.Clipped != 0 {
		t.Errorf("score %.1f to %.1f, %d clipped, refusal %q", o.Before.Score, o.After.Score, o.After.Clipped, o.Refusal)
	}
	if three, one := run(3, 5), run(1, 5); three.Changes != one.Changes || three.After.Score != one.After.Score {
		t.Errorf("three cores give%s\nand one gives%s", three.Changes, one.Changes)
	}
}

func TestEveryKnobAtEitherEndIsAValidProfileThatKeepsTasteAndSafety(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"agile", "guarded", "shoulder", "spring_arm"} {
		base, _ := profile.Builtin(name)
		camera := base.Camera
		knobs := knobsOf(&camera)
		for _, end := range []float64{-1, 1} {
			var positions []float64
			for _, k := range knobs {
				positions = append(positions, k.within(end))
			}
			o := Outcome{base: base, Changes: sections(knobs, positions)}
			put(t, "tuned.toml", o.Text("tuned.toml"))
			tuned, err := profile.Open("tuned.toml")
			if err != nil {
				t.Fatal(err)
			}
			orbit := tuned.Orbit.Config
			orbit.Near = base.Orbit.Config.Near
			if !reflect.DeepEqual(orbit, base.Orbit.Config) || tuned.Guard != base.Guard || tuned.Slim != base.Slim {
				t.Errorf("%s: the input, the lens or the guard changed:%s", name, o.Changes)
			}
			if ratio := tuned.Arm.Length / base.Arm.Length; ratio == 1 || ratio < 0.85 || ratio > 1.17 {
				t.Errorf("%s: the arm is %.2f times as long", name, ratio)
			}
			if slices.ContainsFunc(strings.Split(o.Changes, "\n"), func(line string) bool { return strings.HasSuffix(line, ". ") }) {
				t.Errorf("%s: a key is not explained:%s", name, o.Changes)
			}
		}
	}
}

func TestTheBaseIsFoundFromTheFileThatIsWritten(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("out", 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"mine.toml", "my own # one.toml", "./agile"} {
		put(t, name, "[arm]\nlength = 2.5")
		base, err := profile.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{"tuned.toml", filepath.Join("out", "tuned.toml")} {
			put(t, path, (&Outcome{base: base}).Text(path))
			if tuned, err := profile.Open(path); err != nil || tuned.Arm.Length != 2.5 {
				t.Errorf("%s from %s: %v", name, path, err)
			}
		}
	}
}

func TestOnlyARealAndSafeGainIsKept(t *testing.T) {
	for _, c := range []struct {
		score, hidden, proof float64
		clipped              int
		want                 string
	}{
		{score: 7, proof: 3},
		{score: 7, proof: 3, clipped: 1, want: "less safe (clipped)"},
		{score: 7, proof: 3, hidden: 1, want: "less safe (hidden)"},
		{score: 9.8, proof: 3, want: "did not fall by 5%"},
		{score: 7, proof: 1, want: "may be luck"},
	} {
		o := Outcome{Before: &audit.Result{}, After: &audit.Result{}, Changes: "[arm]"}
		o.Before.Score, o.After.Score, o.After.Clipped, o.After.Hidden = 10, c.score, c.clipped, c.hidden
		if got := o.refusal(c.proof); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%+v: %q", c, got)
		}
	}
}
