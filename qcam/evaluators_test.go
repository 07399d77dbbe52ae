package qcam

import (
	"flag"
	"fmt"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"github.com/quell-go/quell/internal/checks/alloctest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a seed on the command line still wins
	_ = flag.Set("rapid.checks", "1000")
	os.Exit(m.Run())
}

// drawer makes numbers: sensible ones or, if wild, now and then anything at all.
type drawer struct {
	*rapid.T
	wild bool
}

func (d drawer) number(low, high float64) float64 {
	if d.wild && rapid.IntRange(0, 40).Draw(d.T, "wild") == 20 {
		return rapid.SampledFrom([]float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, -1, 5e-324, 1e149, 1e300, -math.MaxFloat64, math.MaxFloat64}).Draw(d.T, "extreme")
	}
	return rapid.Float64Range(low, high).Draw(d.T, "number")
}

func (d drawer) flag() bool { return rapid.Bool().Draw(d.T, "flag") }

func (d drawer) point(reach float64) mgl64.Vec3 {
	return mgl64.Vec3{d.number(-reach, reach), d.number(-reach, reach), d.number(-reach, reach)}
}

func (d drawer) angles() Angles { return Angles{d.number(-720, 720), d.number(-90, 90)} }

func (d drawer) shot() Shot {
	return ArmShot(d.point(50), d.angles(), d.number(0.1, 10), d.number(20, 120))
}

func (d drawer) springArm() (SpringArmConfig, SpringArmState, []TraceHit) {
	c, s := DefaultSpringArmConfig(), d.shot()
	c.MinArmLength, c.MaxArmLength, c.CollisionBuffer = d.number(0, 2), d.number(2, 9), d.number(0, 1)
	c.PullInSpeed, c.RecoverySpeed, c.SmoothRecovery, c.AimAtPivot = d.number(1, 40), d.number(1, 9), d.flag(), d.flag()
	hits := make([]TraceHit, rapid.IntRange(0, 4).Draw(d.T, "hits"))
	for i := range hits {
		hits[i] = TraceHit{d.flag(), d.point(9), d.number(0, 12), d.point(1), d.number(0, 4) > 3}
	}
	return c, SpringArmState{s.Pivot, s.Position, s.Rotation, d.number(0, 12), s.FOV}, hits
}

func (d drawer) avoidance() (CollisionAvoidanceConfig, CollisionAvoidanceState, []Obstacle) {
	c, s := DefaultCollisionAvoidanceConfig(), d.shot()
	c.MinCameraDistance, c.ProbeRadius, c.PullForwardSpeed, c.RecoverySpeed = d.number(0, 2), d.number(0.1, 1), d.number(1, 40), d.number(1, 9)
	c.TransparencyStartDistance, c.MinOpacity, c.AimAtPivot = d.number(0.6, 5), d.number(0, 1), d.flag()
	obstacles := make([]Obstacle, rapid.IntRange(0, 5).Draw(d.T, "obstacles"))
	for i := range obstacles {
		along := d.number(0, 10)
		point := s.Pivot.Sub(s.Forward().Mul(along)).Add(d.point(0.6))
		obstacles[i] = Obstacle{int64(i / 2), d.flag(), d.flag(), point, along, d.number(0, 3), d.number(0, 1), d.number(0, 4) > 3}
	}
	return c, CollisionAvoidanceState{s.Pivot, s.Position, s.Pivot.Add(d.point(6)), s.Rotation, "base", s.FOV}, obstacles
}

func TestSpringArmProperties(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawer{T: t}
		c, state, hits := d.springArm()
		dt := d.number(0, 0.3)
		e := EvaluateSpringArm(c, state, hits, dt)
		if !e.Valid || min(e.TargetLength, e.AdjustedLength) < c.MinArmLength || max(e.TargetLength, e.AdjustedLength) > e.DesiredLength || e.DesiredLength > c.MaxArmLength {
			t.Fatalf("out of bounds: %+v", e)
		}
		if !reflect.DeepEqual(e, EvaluateSpringArm(c, state, rapid.Permutation(hits).Draw(t, "order"), dt)) {
			t.Fatal("the order of hits matters")
		}
		once := EvaluateSpringArm(c, state, hits, 2*dt).AdjustedLength
		state.CurrentArmLength = e.AdjustedLength
		if twice := EvaluateSpringArm(c, state, hits, dt).AdjustedLength; math.Abs(once-twice) > 1e-9 {
			t.Fatalf("one long step gives %v, two short ones %v", once, twice)
		}
	})
}

func TestAvoidanceProperties(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawer{T: t}
		c, state, obstacles := d.avoidance()
		dt := d.number(0, 0.3)
		e := EvaluateCollisionAvoidance(c, state, obstacles, dt, nil)
		if !e.Valid || min(e.TargetDistance, e.AdjustedDistance) < c.MinCameraDistance || max(e.TargetDistance, e.AdjustedDistance) > e.DesiredDistance {
			t.Fatalf("out of bounds: %+v", e)
		}
		if !reflect.DeepEqual(e, EvaluateCollisionAvoidance(c, state, rapid.Permutation(obstacles).Draw(t, "order"), dt, nil)) {
			t.Fatal("the order of obstacles matters")
		}
		once := EvaluateCollisionAvoidance(c, state, obstacles, 2*dt, nil).AdjustedDistance
		state.CurrentLocation = e.Pose.Position
		if twice := EvaluateCollisionAvoidance(c, state, obstacles, dt, nil).AdjustedDistance; math.Abs(once-twice) > 1e-9 {
			t.Fatalf("one long step gives %v, two short ones %v", once, twice)
		}
	})
}

func requireNumbers[T any](t *rapid.T, value T) {
	if text := fmt.Sprintf("%+v", value); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
		t.Fatalf("got %s", text)
	}
}

func TestNoInputYieldsNaN(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawer{t, true}
		c, state, hits := d.springArm()
		arm := EvaluateSpringArm(c, state, hits, d.number(0, 1))
		c2, state2, obstacles := d.avoidance()
		avoided := EvaluateCollisionAvoidance(c2, state2, obstacles, d.number(0, 1), nil)
		requireNumbers(t, arm)
		requireNumbers(t, avoided)
		if arm.BuildMode("a", 3, true).Active != arm.Valid || avoided.BuildMode("b", 3, false).Active || avoided.BuildMode("b", 3, true).Type != "base" {
			t.Fatal("a builder exported the wrong mode")
		}
		var m Manager
		for _, id := range []string{"a", "b", "a", "c"} {
			_ = m.Submit(ModeSpec{ID: id, Active: d.flag(), Shot: d.shot(), BlendTime: d.number(0, 1)})
			shot, _ := m.Update(d.number(0, 0.3))
			requireNumbers(t, shot)
		}
	})
}

func TestBlendsStayLevelAndACopyReplaysToTheSameBits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawer{T: t}
		var m Manager
		for range 6 {
			mode := ModeSpec{ID: rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "id"), Active: d.flag(), Shot: d.shot(), BlendTime: d.number(0, 1)}
			dt, saved := d.number(0, 0.3), m
			_, _ = m.Submit(mode), saved.Submit(mode)
			shot, _ := m.Update(dt)
			if again, _ := saved.Update(dt); again != shot || saved != m || math.Abs(shot.Right()[1]) > 1e-6 {
				t.Fatalf("got %+v, then %+v", shot, again)
			}
		}
	})
}

func TestValidEvaluationsAllocateNothing(t *testing.T) {
	s, lent := ArmShot(mgl64.Vec3{}, Angles{}, 5, 60), make([]Occluder, 0, 2)
	obstacles := []Obstacle{{Blocking: true, SupportsTransparency: true, StartsInside: true}, {ID: 1, SupportsTransparency: true}}
	var e CollisionAvoidanceEvaluation
	allocations := alloctest.Least(func() {
		EvaluateSpringArm(DefaultSpringArmConfig(), SpringArmState{DesiredLocation: s.Position, FOV: 60}, []TraceHit{{Blocking: true}}, 1)
		e = EvaluateCollisionAvoidance(DefaultCollisionAvoidanceConfig(), CollisionAvoidanceState{DesiredLocation: s.Position, FOV: 60}, obstacles, 1, lent)
	})
	if allocations != 0 || !e.Issues.Has(NoClearCameraSpace) || len(e.Occluders) != 2 {
		t.Errorf("%v allocations for %+v", allocations, e)
	}
}
