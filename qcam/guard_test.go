package qcam_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
)

type vec = mgl64.Vec3

// boxes makes scenery of boxes, each given by its centre and then its size.
func boxes(specs ...vec) qcam.Scenery {
	world := &collide.World{}
	for i := 0; i < len(specs); i += 2 {
		if _, err := world.Add(collide.Collider{Shape: collide.Box(specs[i+1]), Pose: qcam.Pose{Position: specs[i]}}); err != nil {
			panic(err)
		}
	}
	return qcam.Scenery{World: world}
}

func viewOf(pivot vec, angles qcam.Angles, length float64) qcam.View {
	return qcam.View{Shot: qcam.ArmShot(pivot, angles, length, 60), Aspect: 16.0 / 9, Near: 0.1}
}

func TestTheNearPlaneComesCloserOnlyWhereNoSpotIsWideEnough(t *testing.T) {
	slot := func(width, length float64) qcam.Scenery {
		return boxes(vec{-width/2 - 1, 0, 0}, vec{2, 9, length}, vec{width/2 + 1, 0, 0}, vec{2, 9, length})
	}
	for _, c := range []struct {
		width, length, near float64
		clear               bool
	}{{0.4, 99, 0.1, true}, {0.2, 99, 0.0635, true}, {0.2, 2, 0.1, true}, {0.02, 99, 0.01, false}} {
		got := qcam.Guard(qcam.DefaultGuardConfig(), viewOf(vec{}, qcam.Angles{}, 5), vec{}, slot(c.width, c.length))
		if math.Abs(got.Near-c.near) > 1e-3 || (got.Issues == nil) != c.clear || got.ArmLength() != 5 {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestAnAnchorOrALensInsideAWallIsBroughtOut(t *testing.T) {
	wall, view := boxes(vec{0, 0, -0.9}, vec{9, 9, 2}), viewOf(vec{}, qcam.Angles{}, 5)
	if got := qcam.Guard(qcam.DefaultGuardConfig(), view, vec{}, wall); !got.Issues.Has(qcam.NoClearCameraSpace) || got.Pivot[2] < 0.25 {
		t.Errorf("got %+v", got)
	}
	view.Position, view.HasPivot = vec{}, false
	if got := qcam.GuardLens(qcam.DefaultGuardConfig(), view, wall); got.Issues != nil || got.Near != 0.1 || got.Position[2] < 0.1+view.LensRadius() {
		t.Errorf("got %+v", got)
	}
}

// A player runs round a circle, turning the view, with ticks of several lengths.
func TestTheRigAgreesAcrossFrameRates(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	offsets := func(next func() float64) (all []vec) {
		rig, now := qcam.NewRig(qcam.DefaultRigConfig()), 0.0
		view := rig.Update(qcam.RigInput{Feet: vec{0, 0, 3}, Aspect: 2}, qcam.Scenery{}, 0)
		for mark := 0.1; mark < 4; mark += 0.1 {
			var feet vec
			for now < mark-1e-9 {
				dt := min(next(), mark-now)
				now += dt
				feet = vec{3 * math.Sin(2*now), 0.5 * math.Sin(3*now), 3 * math.Cos(2*now)}
				view = rig.Update(qcam.RigInput{Feet: feet, Look: qcam.Look{Mouse: mgl64.Vec2{900 * dt, 0}}, Aspect: 2}, qcam.Scenery{}, dt)
			}
			all = append(all, view.Position.Sub(feet))
		}
		return all
	}
	want := offsets(func() float64 { return 1.0 / 240 })
	for _, next := range []func() float64{func() float64 { return 1.0 / 30 }, func() float64 { return 1.0 / 60 }, func() float64 { return dice.Float64() / 25 }} {
		for i, got := range offsets(next) {
			if gap := got.Sub(want[i]).Len(); gap > 0.01 {
				t.Fatalf("%.3f m apart after %d tenths of a second", gap, i+1)
			}
		}
	}
}

// counting counts a world's sweeps.
type counting struct {
	qcam.World
	sweeps int
}

func (c *counting) SweepSphere(s qcam.Sweep, f qcam.Filter) (qcam.Hit, bool) {
	c.sweeps++
	return c.World.SweepSphere(s, f)
}

// pillarHall is a floor with a pillar every 4 m, and the input of a run between them.
func pillarHall() (qcam.Scenery, func(tick int) qcam.RigInput) {
	specs := []vec{{0, -1, 0}, {99, 2, 99}}
	for i := range 64 {
		specs = append(specs, vec{float64(i%8*4 - 14), 3, float64(i/8*4 - 14)}, vec{1, 6, 1})
	}
	return boxes(specs...), func(tick int) qcam.RigInput {
		time := float64(tick) / 60
		return qcam.RigInput{Feet: vec{10 * math.Sin(time/2), 0, 0}, Look: qcam.Look{Mouse: mgl64.Vec2{15 * math.Sin(time), 0}}, Aspect: 2}
	}
}

func TestACopiedRigReplaysToTheSameBitsWithinItsBudget(t *testing.T) {
	scenery, input := pillarHall()
	counter := &counting{World: scenery.World}
	rig, tick := qcam.NewRig(qcam.DefaultRigConfig()), 0
	allocations := alloctest.Least(func() {
		for range 1000 {
			saved := rig
			tick++
			if rig.Update(input(tick), qcam.Scenery{World: counter}, 1.0/60).View != saved.Update(input(tick), scenery, 1.0/60).View || saved != rig {
				t.Fatal("the copy differs")
			}
		}
	})
	if sweeps := float64(counter.sweeps) / float64(tick); allocations != 0 || sweeps > 16 {
		t.Errorf("%v allocations, and %.1f sweeps a tick", allocations, sweeps)
	}
}

func BenchmarkRig(b *testing.B) {
	for _, cameras := range []int{1, 1000} {
		b.Run(fmt.Sprint(cameras), func(b *testing.B) {
			scenery, input := pillarHall()
			counter, rigs, updates := &counting{World: scenery.World}, make([]qcam.Rig, cameras), 0
			for i := range rigs {
				rigs[i] = qcam.NewRig(qcam.DefaultRigConfig())
			}
			b.ReportAllocs()
			for tick := 0; b.Loop(); tick++ {
				for i := range rigs {
					rigs[i].Update(input(tick+i), qcam.Scenery{World: counter}, 1.0/60)
				}
				updates += cameras
			}
			b.ReportMetric(float64(b.Elapsed())/float64(updates), "ns/camera")
			b.ReportMetric(float64(counter.sweeps)/float64(updates), "sweeps/camera")
		})
	}
}
