package contract

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/quell-go/quell/assets"
)

func TestEveryEmbeddedContractHolds(t *testing.T) {
	paths, _ := fs.Glob(assets.Files(), "contracts/*.json")
	if len(paths) < 5 {
		t.Fatalf("found only %v", paths)
	}
	for _, path := range paths {
		data, _ := fs.ReadFile(assets.Files(), path)
		if result, err := Run(path, data); err != nil || result.Failed > 0 {
			t.Errorf("%v\n%s", err, strings.Join(result.Failures, "\n"))
		}
	}
}

const sample = `{"contract": "spring_arm", "cases": [{"name": "mine", "config": {"min_arm_length": 1},
"state": {"desired_location": [0, 0, 5], "current_arm_length": 5, "fov": 60}, "dt": 1,
"want": {"adjusted_length": 5, "issues": [], "mode": {"active": true}}}]}`

func TestACaseCanFailAndUnknownFieldsAreErrors(t *testing.T) {
	for _, c := range [][3]string{
		{`"adjusted_length": 5`, `"adjusted_length": 5.00001`, `"mine": want.adjusted_length: want 5.00001, got 5`},
		{`[]`, `["invalid_state"]`, `want.issues: want ["invalid_state"], got []`},
		{`true`, `"true"`, `want.mode.active: want "true", got true`},
		{`"active"`, `"activ"`, `unknown field "activ"; did you mean "active"?`},
		{`"min_arm_length"`, `"min_length"`, `cases[0].config: unknown key "min_length"`},
		{`"dt"`, `"delta"`, `unknown key "delta"`},
		{`"adjusted_length": 5, "issues": [], "mode": {"active": true}`, ``, "wants nothing"},
		{`"dt": 1,`, `"dt": 1`, "a.json:3: not valid JSON"},
	} {
		result, err := Run("a.json", []byte(strings.Replace(sample, c[0], c[1], 1)))
		got := strings.Join(result.Failures, "")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c[2]) {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}

func FuzzContract(f *testing.F) {
	f.Add(sample)
	f.Add(`{"contract": "manager", "cases": [{"steps": [{"submit": [{"id": "a", "pivot": [0,0,1]}], "dt": 1, "want": {"yaw": 0}}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := Run("fuzzed", []byte(text)); err == nil && result.Cases == 0 || err != nil && !strings.HasPrefix(err.Error(), "fuzzed") {
			t.Errorf("got %+v, %v", result, err)
		}
	})
}
