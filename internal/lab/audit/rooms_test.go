package audit

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/scenes"
)

func TestAHollowBuildingIsNoFloorButAShutRoomIs(t *testing.T) {
	const corners = "v -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n" +
		"v 0 0 0\nv 0 0 7\nv 7 0 7\nv 7 0 0\nv 0 4 0\nv 0 4 7\nv 7 4 7\nv 7 4 0\n"
	for faces, want := range map[string]float64{
		"f 9 10 11 12\nf 5 6 10 9\nf 6 7 11 10\nf 7 8 12 11\nf 8 5 9 12": 0,  // they look outward
		"f 12 11 10 9\nf 9 10 6 5\nf 10 11 7 6\nf 11 12 8 7\nf 12 9 5 8": 49, // inward
	} {
		path := filepath.Join(t.TempDir(), "house.obj")
		if err := os.WriteFile(path, []byte(corners+faces), 0o600); err != nil {
			t.Fatal(err)
		}
		scene, err := scenes.Load(path, scenes.LoadOptions{Spawn: &mgl64.Vec3{-5, 0, -5}})
		if err != nil {
			t.Fatal(err)
		}
		report, err := Run(Options{Scene: scene, Profiles: []string{"tracking"}, Seconds: 10, Brief: true, Progress: func(float64) {}})
		if err != nil {
			t.Fatal(err)
		}
		if report.Unreached != want {
			t.Errorf("%g m² is not reached, want %g", report.Unreached, want)
		}
	}
}
