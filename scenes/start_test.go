package scenes

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/bodies/solid/solidtest"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// copies places a sheet count times, each a step farther and a turn of yaw degrees on.
func copies(count int, step mgl64.Vec3, yaw float64) (solids []collide.Collider) {
	sheet := solidtest.Sheet()
	for i := range count {
		pose := qcam.Pose{Position: step.Mul(float64(i)), Rotation: qcam.Angles{Yaw: yaw * float64(i)}.Rotation()}
		solids = append(solids, collide.Collider{Shape: sheet, Pose: pose, Owner: uint64(i)})
	}
	return solids
}

func TestCopiesOfAMeshShareTheirFloorPatches(t *testing.T) {
	floors := findFloors(copies(100, mgl64.Vec3{300, 0, 0}, 7))
	if len(floors) != 100 || &floors[0].patches[0] != &floors[99].patches[0] {
		t.Fatalf("%d floors, or patches that are not shared", len(floors))
	}
	if i, _ := pickPatch(floors, 0.755); i != 75 {
		t.Errorf("75.5%% of the area lies in floor %d", i)
	}
}

func TestOnlyCopiesOnOneSpotAreThinned(t *testing.T) {
	for step, want := range map[mgl64.Vec3]int{{}: 1, {1e-4, 0, 0}: 1, {200, 0, 0}: 1000, {0, 3, 0}: 1000} {
		if got := len(thinned(copies(1000, step, 0))); got != want {
			t.Errorf("with a step of %v, %d are kept, want %d", step, got, want)
		}
	}
}

func TestAStartIsFoundAmongFloorsOnOneSpot(t *testing.T) {
	for _, yaw := range []float64{0, 0.1} {
		if feet, found := findStart(copies(2000, mgl64.Vec3{}, yaw), nil, components.DefaultCharacterConfig()); !found || math.Abs(feet[1]) > 1e-3 {
			t.Errorf("with a turn of %g°, got %v, %v", yaw, feet, found)
		}
	}
}

func BenchmarkFindStartAmongCopies(b *testing.B) {
	solids := copies(3800, mgl64.Vec3{}, 0.09)
	for b.Loop() {
		findStart(solids, sampleDetail(solids), components.DefaultCharacterConfig())
	}
}
