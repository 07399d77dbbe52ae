package collide

import (
	"flag"
	"math"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
)

const tolerance = 1e-6

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line still wins
	os.Exit(m.Run())
}

// forWorlds runs a property on random worlds, at the origin and 7 km from it.
func forWorlds(t *testing.T, property func(t *rapid.T, d dice, centre mgl64.Vec3, w *World, all []Collider)) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDice(rapid.Uint64().Draw(t, "seed"))
		centre := rapid.SampledFrom([]mgl64.Vec3{{}, {5000, -20, 5000}}).Draw(t, "centre")
		world, all := d.world(centre)
		for range 25 {
			property(t, d, centre, world, all)
		}
	})
}

func allPieces(all []Collider) (pieces []piece) {
	for _, c := range all {
		pieces = append(pieces, piecesOf(c)...)
	}
	return pieces
}

func TestSweepMatchesBruteForce(t *testing.T) {
	forWorlds(t, func(t *rapid.T, d dice, centre mgl64.Vec3, w *World, all []Collider) {
		s, pieces := d.sweep(centre, 6), allPieces(all)
		hit, ok := w.SweepSphere(s, qcam.Filter{})
		got := math.Inf(1)
		if ok {
			got = hit.Distance
		}
		early, late := bruteSweep(pieces, s, s.Radius+tolerance), bruteSweep(pieces, s, s.Radius-tolerance)
		if got < early || got > late {
			t.Fatalf("%+v hit at %v, want %v to %v", s, got, early, late)
		}
		if ok && hit.StartedInside != (got == 0) {
			t.Fatalf("StartedInside is %v at distance %v", hit.StartedInside, got)
		}
		if ok && got > 0 {
			if gap := hit.Point.Add(hit.Normal.Mul(s.Radius)).Sub(s.At(got)).Len(); gap > tolerance {
				t.Fatalf("point and normal miss the centre by %v", gap)
			}
			if off := bruteDistance(pieces, hit.Point); off > tolerance {
				t.Fatalf("the point is %v off the surface", off)
			}
		}
	})
}

func TestSweepAllFindsEachCollider(t *testing.T) {
	forWorlds(t, func(t *rapid.T, d dice, centre mgl64.Vec3, w *World, all []Collider) {
		s := d.sweep(centre, 6)
		hits := w.SweepAll(nil, s, qcam.Filter{})
		if !slices.IsSortedFunc(hits, nearestFirst) {
			t.Fatalf("not nearest first: %v", hits)
		}
		for _, c := range all {
			got := math.Inf(1)
			if i := slices.IndexFunc(hits, func(h qcam.Hit) bool { return h.Owner == c.Owner }); i >= 0 {
				got = hits[i].Distance
			}
			if got < bruteSweep(piecesOf(c), s, s.Radius+tolerance) || got > bruteSweep(piecesOf(c), s, s.Radius-tolerance) {
				t.Fatalf("collider %d hit at %v", c.Owner, got)
			}
		}
	})
}

func TestClosestMatchesBruteForce(t *testing.T) {
	forWorlds(t, func(t *rapid.T, d dice, centre mgl64.Vec3, w *World, all []Collider) {
		p, reach := centre.Add(d.point(7)), d.between(0, 6)
		want := bruteDistance(allPieces(all), p)
		hit, ok := w.Closest(p, reach, qcam.Filter{})
		if ok != (want <= reach) {
			t.Fatalf("found is %v with the nearest at %v and a reach of %v", ok, want, reach)
		}
		if ok && (math.Abs(max(hit.Distance, 0)-want) > tolerance || hit.Point.Add(hit.Normal.Mul(hit.Distance)).Sub(p).Len() > tolerance) {
			t.Fatalf("got %+v, want distance %v", hit, want)
		}
	})
}

func TestCapsuleOverlapsMatchBruteForce(t *testing.T) {
	forWorlds(t, func(t *rapid.T, d dice, centre mgl64.Vec3, w *World, all []Collider) {
		s := d.sweep(centre, 5)
		s.Length /= 3
		hits := w.Overlaps(nil, s.Origin, s.At(s.Length), s.Radius, qcam.Filter{})
		for _, c := range all {
			want := math.Inf(1)
			for _, f := range piecesOf(c) {
				if f(s.Origin) <= s.Length+s.Radius {
					_, distance := f.lowest(s)
					want = min(want, distance)
				}
			}
			i := slices.IndexFunc(hits, func(h qcam.Hit) bool { return h.Owner == c.Owner })
			if (i >= 0) != (want <= s.Radius) || i >= 0 && math.Abs(max(hits[i].Distance, 0)-want) > tolerance {
				t.Fatalf("collider %d is %v away, got %+v", c.Owner, want, hits)
			}
		}
	})
}

func TestFilters(t *testing.T) {
	var w World
	for i, c := range []Collider{{Layers: 1, Sensor: true}, {Layers: 1 | 2}, {Layers: 1}, {Layers: 4}} {
		c.Shape, c.Owner, c.Pose.Position = Sphere(0.5), uint64(i), mgl64.Vec3{float64(2 + 2*i), 0, 0}
		if _, err := w.Add(c); err != nil {
			t.Fatal(err)
		}
	}
	for want, filter := range []qcam.Filter{{Sensors: true}, {}, {Include: 1, Exclude: 2}, {Ignore: []uint64{1, 2}}} {
		hit, ok := w.SweepSphere(qcam.SweepBetween(mgl64.Vec3{}, mgl64.Vec3{20, 0, 0}, 0.25), filter)
		if !ok || hit.Owner != uint64(want) || hit.Distance != 1.25+2*float64(want) {
			t.Errorf("%+v hit %+v, want owner %d", filter, hit, want)
		}
	}
}

func TestBadValuesAreRefusedOrMiss(t *testing.T) {
	var w World
	nan := math.NaN()
	for _, c := range []Collider{{}, {Shape: Sphere(-1)}, {Shape: Sphere(nan)}, {Shape: Sphere(1), Pose: qcam.Pose{Position: mgl64.Vec3{nan}}}} {
		if _, err := w.Add(c); err == nil {
			t.Errorf("added %+v", c)
		}
	}
	if _, err := NewMesh([]Triangle{{{nan}}}); err == nil {
		t.Error("built a mesh with NaN")
	}
	id, _ := w.Add(Collider{Shape: mustMesh(newDice(1).triangles(50, 1)).Shape()})
	up := mgl64.Vec3{0, 1, 0}
	for _, s := range []qcam.Sweep{
		{Origin: mgl64.Vec3{nan}, Direction: up, Length: 1, Radius: 1}, {Direction: mgl64.Vec3{nan}, Length: 1, Radius: 1},
		{Direction: up, Length: nan, Radius: 1}, {Direction: up, Length: 1, Radius: -1}, {Direction: up, Length: 1, Radius: math.Inf(1)},
	} {
		if hit, ok := w.SweepSphere(s, qcam.Filter{}); ok {
			t.Errorf("%+v hit %+v", s, hit)
		}
	}
	w.Remove(id)
	next, _ := w.Add(Collider{Shape: Sphere(1)})
	w.Remove(id)
	if w.Len() != 1 || w.Move(id, qcam.Pose{}) == nil || w.Move(next, qcam.Pose{}) != nil {
		t.Error("a stale ID reached the collider that reused its slot")
	}
}

func TestQueriesAllocateNothingAndShareAWorld(t *testing.T) {
	d := newDice(3)
	w, _ := d.world(mgl64.Vec3{})
	_, _ = w.Add(Collider{Shape: mustMesh(d.triangles(3000, 8)).Shape()})
	sweeps, want := make([]qcam.Sweep, 300), make([]qcam.Hit, 300)
	for i := range sweeps {
		sweeps[i] = d.sweep(mgl64.Vec3{}, 8)
		want[i], _ = w.SweepSphere(sweeps[i], qcam.Filter{})
	}
	hits := make([]qcam.Hit, 0, 32)
	if n := alloctest.Least(func() {
		for _, s := range sweeps {
			w.SweepSphere(s, qcam.Filter{})
			w.Closest(s.Origin, 2, qcam.Filter{})
			w.SweepAll(hits, s, qcam.Filter{})
			w.Overlaps(hits, s.Origin, s.At(1), s.Radius, qcam.Filter{})
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for i, s := range sweeps {
				if hit, _ := w.SweepSphere(s, qcam.Filter{}); hit != want[i] {
					t.Errorf("sweep %d differs between goroutines", i)
				}
			}
		})
	}
	group.Wait()
}

func TestCullKeepsEveryTriangleInsideAndSkipsMostOthers(t *testing.T) {
	triangles := newDice(5).triangles(2000, 30)
	seen := map[int]bool{}
	mustMesh(triangles).Cull([]mgl64.Vec4{{1, 0, 0, -10}, {0, -1, 0, 0}}, func(i int, got *Triangle) {
		seen[i] = true
		if *got != triangles[i] {
			t.Errorf("index %d names another triangle", i)
		}
	})
	for i, triangle := range triangles {
		if slices.ContainsFunc(triangle[:], func(p mgl64.Vec3) bool { return p[0] >= 10 && p[1] <= 0 }) && !seen[i] {
			t.Errorf("triangle %d was culled", i)
		}
	}
	if len(seen) > len(triangles)/4 {
		t.Errorf("visited %d of %d for a sixth of the space", len(seen), len(triangles))
	}
}
