package audit

import (
	"math"
	"testing"

	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
)

func TestAShadowMovesAsItsProfileDoesInAGame(t *testing.T) {
	scene, err := scenes.Builtin("arena")
	if err != nil {
		t.Fatal(err)
	}
	a, err := newAuditor(Options{Scene: scene, Profiles: []string{"guarded"}, Seconds: 30, Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	agile, _ := profile.Builtin("agile")
	agile.Profile = agile.Name
	for number := range 3 {
		p := a.plan(number, 0)
		want, err := a.walk(&p, "agile", false)
		got, shadowErr := a.shadow(p, []qcam.Camera{agile.Camera})
		if err != nil || shadowErr != nil || len(got[0]) != len(want) {
			t.Fatal(err, shadowErr, len(got[0]), len(want))
		}
		for tick, f := range got[0] {
			if math.Abs(f.distance-want[tick].distance) > 1e-9 || math.Abs(f.drift-want[tick].drift) > 1e-6 {
				t.Fatalf("walk %d, tick %d: the shadow has %+v, and the game %+v", number, tick, f, want[tick])
			}
		}
	}
}
