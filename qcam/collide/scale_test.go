package collide

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
)

func meshWorld(triangles []Triangle) *World {
	world := &World{}
	_, _ = world.Add(Collider{Shape: mustMesh(triangles).Shape()})
	return world
}

// The tree is checked against a scan of every triangle, on meshes that are hard for it.
func TestTheTreeMissesNothingAndStaysSmall(t *testing.T) {
	d := newDice(2)
	far, spread := d.triangles(3000, 20), d.triangles(3000, 1)
	for i := range far {
		for k := range 3 {
			far[i][k] = far[i][k].Add(mgl64.Vec3{5000, 0, 5000}.Mul(float64(i % 2)))
			spread[i][k] = spread[i][k].Mul(math.Pow(1.02, float64(i-2100)))
		}
	}
	for name, triangles := range map[string][]Triangle{"7 km apart": far, "of every size": spread, "all the same": slices.Repeat(d.triangles(1, 1), 3000)} {
		mesh := mustMesh(triangles)
		if size := (len(mesh.nodes)*int(unsafe.Sizeof(node{})))/len(triangles) + 76; size >= 150 || mesh.depth > maxDepth {
			t.Errorf("%s: %d bytes a triangle, %d deep", name, size, mesh.depth)
		}
		for range 300 {
			s := d.sweep(triangles[d.IntN(len(triangles))][0], 3)
			want := miss
			for i := range triangles {
				if distance := triangles[i].sweepPortable(&path{toVec(s.Origin), toVec(s.Direction), s.Length, s.Radius}); distance <= s.Length {
					want = min(want, distance)
				}
			}
			if got, _ := mesh.sweep(toVec(s.Origin), toVec(s.Direction), s.Length, s.Radius); got != want {
				t.Fatalf("%s: %+v gives %v, want %v", name, s, got, want)
			}
		}
	}
}

// crowd adds moving boxes to a 200 m square, and returns what moves them all one tick on.
func crowd(world *World, count int) (advance func()) {
	d := newDice(1)
	ids, poses := make([]ID, count), make([]qcam.Pose, count)
	for i := range ids {
		poses[i].Position = mgl64.Vec3{d.between(-100, 100), 0, d.between(-100, 100)}
		ids[i], _ = world.Add(Collider{Shape: Box(mgl64.Vec3{1, 2, 1}), Pose: poses[i]})
	}
	return func() {
		for i, id := range ids {
			poses[i].Position = poses[i].Position.Add(qcam.Angles{Yaw: float64(i)}.Forward().Mul(0.05))
			_ = world.Move(id, poses[i])
		}
	}
}

func TestMovingCollidersLeaveTheStillTreeAlone(t *testing.T) {
	world := meshWorld(newDice(1).triangles(100, 50))
	advance := crowd(world, 1000)
	advance()
	still := slices.Clone(world.still.nodes)
	allocations := alloctest.Least(func() {
		for range 100 {
			advance()
		}
	})
	if allocations != 0 || !slices.Equal(still, world.still.nodes) {
		t.Errorf("moving disturbed the still tree, or allocated (%v)", allocations)
	}
	if height := world.moving.nodes[world.moving.root].height; height > 24 {
		t.Errorf("the moving tree is %d deep", height)
	}
}

func BenchmarkSweepAmongMovingColliders(b *testing.B) {
	for _, count := range []int{10, 100, 1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			world, d := &World{}, newDice(2)
			for advance, tick := crowd(world, count), 0; tick < 200; tick++ {
				advance()
			}
			sweeps := make([]qcam.Sweep, 1<<14)
			for i := range sweeps {
				sweeps[i] = qcam.Sweep{Origin: mgl64.Vec3{d.between(-100, 100), 0.5, d.between(-100, 100)}, Direction: d.direction(), Length: 5, Radius: 0.2}
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				world.SweepSphere(sweeps[i%len(sweeps)], qcam.Filter{})
			}
		})
	}
}
