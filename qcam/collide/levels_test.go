package collide_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"sort"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

// cameraSweeps start 1.5 m above floors, chosen by area.
func cameraSweeps(triangles []collide.Triangle) []qcam.Sweep {
	dice, areas, total := rand.New(rand.NewPCG(1, 1)), make([]float64, len(triangles)), 0.0
	for i, t := range triangles {
		if normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])); normal[1] > 0.707*normal.Len() {
			total += normal.Len()
		}
		areas[i] = total
	}
	sweeps := make([]qcam.Sweep, 10_000)
	for i := range sweeps {
		t, u, v := triangles[sort.SearchFloat64s(areas, dice.Float64()*total)], dice.Float64(), dice.Float64()
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		origin := t[0].Add(t[1].Sub(t[0]).Mul(u)).Add(t[2].Sub(t[0]).Mul(v)).Add(mgl64.Vec3{0, 1.5, 0})
		sweeps[i] = qcam.Sweep{Origin: origin, Direction: qcam.Angles{Yaw: 360 * dice.Float64(), Pitch: 120*dice.Float64() - 60}.Forward(), Length: 5, Radius: 0.2}
	}
	return sweeps
}

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkTiledLevel sweeps all over zdm2, alone and tiled to a million triangles.
func BenchmarkTiledLevel(b *testing.B) {
	level, err := model.Read("../../../shared/levels/zdm2.glb", nil)
	if err != nil {
		b.Skip("the level is not beside the repository")
	}
	low, high := level.Bounds()
	for _, tiles := range []int{1, 4, 18} {
		b.Run(fmt.Sprint(tiles), func(b *testing.B) {
			var triangles []collide.Triangle
			for tile := range tiles {
				shift := mgl64.Vec3{float64(tile%4) * (high[0] - low[0]), 0, float64(tile/4) * (high[2] - low[2])}
				for _, t := range level.Parts[0].Triangles {
					triangles = append(triangles, collide.Triangle{t[0].Add(shift), t[1].Add(shift), t[2].Add(shift)})
				}
			}
			sweeps := cameraSweeps(triangles)
			before, start := heapBytes(), time.Now()
			mesh, _ := collide.NewMesh(triangles)
			building, size := time.Since(start), heapBytes()-before
			var world collide.World
			_, _ = world.Add(collide.Collider{Shape: mesh.Shape()})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				world.SweepSphere(sweeps[i%len(sweeps)], qcam.Filter{})
			}
			b.ReportMetric(building.Seconds()*1e3, "build-ms")
			b.ReportMetric(size/float64(len(triangles)), "B/triangle")
			runtime.KeepAlive(triangles)
		})
	}
}
