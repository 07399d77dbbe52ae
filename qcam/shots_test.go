package qcam_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
)

type dice struct{ *rand.Rand }

func (d dice) point(across, up float64) vec {
	return vec{across * (2*d.Float64() - 1), up * d.Float64(), across * (2*d.Float64() - 1)}
}

func (d dice) aspect() float64 { return 0.6 + 3*d.Float64() }

// overshoot is how far the worst point of a ball falls past a screen margin, or 9 behind the eye.
func overshoot(view qcam.View, centre vec, radius, margin float64) (worst float64) {
	for _, way := range []vec{view.Right(), view.Up(), view.Right().Mul(-1), view.Up().Mul(-1)} {
		at, inFront := view.Project(centre.Add(way.Mul(radius)))
		worst = max(worst, math.Abs(at[0])-1+2*margin, math.Abs(at[1])-1+2*margin)
		if !inFront {
			return 9
		}
	}
	return worst
}

func TestFramingKeepsEverySubjectInsideTheMargin(t *testing.T) {
	d, c, widened := dice{rand.New(rand.NewPCG(1, 1))}, qcam.DefaultFramingConfig(), 0
	for range 3000 {
		var framing qcam.Framing
		subjects, aspect := make([]qcam.Subject, 1+d.IntN(6)), d.aspect()
		for i := range subjects {
			subjects[i] = qcam.Subject{Position: d.point(4, 3), Radius: d.Float64(), Weight: 0.2 + d.Float64()}
		}
		for range 5 {
			shot, issues := framing.Update(c, subjects, aspect, qcam.Scenery{}, 1.0/60)
			if shot.FOV > c.FOV+1e-6 {
				widened++
			}
			for i, s := range subjects {
				if over := overshoot(qcam.View{Shot: shot, Aspect: aspect, Near: 0.1}, s.Position, s.Radius, c.Margin); over > 1e-9 || issues != nil {
					t.Fatalf("%+v is %v past the margin of %+v", s, over, shot)
				}
				subjects[i].Position = s.Position.Add(d.point(0.2, 0.2))
			}
		}
	}
	if widened < 500 || widened > 10_000 {
		t.Errorf("the field of view widened on %d ticks of 15000", widened)
	}
}

func TestTwoFightersAreSeenSideOnAndCrossWithoutASwing(t *testing.T) {
	for _, maxTurn := range []float64{40, 180} {
		c, framing := qcam.DefaultFramingConfig(), qcam.Framing{}
		c.MaxTurn = maxTurn
		line := qcam.Angles{Yaw: 25}
		for x := 6.0; x > -6; x -= 0.05 {
			aside := line.Forward().Mul(0.45 * math.Exp(-x*x)) // they step round each other
			pair := []qcam.Subject{{Position: line.Right().Mul(x).Add(aside), Weight: 1}, {Position: line.Right().Mul(-x).Sub(aside), Weight: 1}}
			if shot, _ := framing.Update(c, pair, 2, qcam.Scenery{}, 1.0/60); math.Abs(shot.Angles().Yaw-25) > 3 {
				t.Fatalf("at %.2f the yaw is %v", x, shot.Angles().Yaw)
			}
		}
	}
}

func TestFramingHoldsSteadyAndSaysWhy(t *testing.T) {
	c, framing := qcam.DefaultFramingConfig(), qcam.Framing{}
	one := qcam.Subject{Position: vec{1, 2, 3}, Weight: 1}
	want, _ := framing.Update(c, []qcam.Subject{one}, 2, qcam.Scenery{}, 1)
	for _, subjects := range [][]qcam.Subject{nil, {one, one}, {{Position: vec{math.NaN()}, Weight: 1}}} {
		if got, issues := framing.Update(c, subjects, 2, qcam.Scenery{}, 1); got != want || len(issues) != 1 {
			t.Errorf("%v gives %+v, %v", subjects, got, issues)
		}
	}
}

func TestLockOnKeepsBothInFrameAndNeverSpins(t *testing.T) {
	d, c := dice{rand.New(rand.NewPCG(2, 2))}, qcam.DefaultLockOnConfig()
	passes := 1000
	if testing.Short() {
		passes = 50
	}
	for range passes {
		var lock qcam.LockOn
		chest, base := vec{0, 1.2, 0}, viewOf(vec{0.6, 1.4, 0}, qcam.Angles{Pitch: -15}, 2.5+3.5*d.Float64())
		base.Aspect = 1 + 2.5*d.Float64()
		// From ahead, the enemy passes close by or overhead, and stops behind.
		from, via := d.point(3, 2).Add(vec{0, 0, -8}), d.point(0.5, 4)
		yaw, enemy := 0.0, qcam.Enemy{Radius: 0.3}
		for tick := range 240 {
			enemy.Position = from.Add(via.Sub(from).Mul(min(float64(tick)/90, 1.4)))
			shot, holds := lock.Update(c, base, chest, enemy, qcam.Scenery{}, 1.0/60)
			view := qcam.View{Shot: shot, Aspect: base.Aspect, Near: 0.1}
			turn := math.Abs(math.Remainder(shot.Angles().Yaw-yaw, 360))
			yaw = shot.Angles().Yaw
			if !holds || turn > c.TurnSpeed/60+1e-9 || overshoot(view, chest, 0.5, 0)+overshoot(view, enemy.Position, 0.3, 0) > 0 {
				t.Fatalf("tick %d: enemy at %v, turned %v, %+v", tick, enemy.Position, turn, shot)
			}
		}
		if off := math.Remainder(yaw-c.SideAngle-qcam.AnglesToward(enemy.Position).Yaw, 360); math.Abs(off) > 1 {
			t.Fatalf("it stuck %v° short", off)
		}
	}
}

func TestShakeIsSeededFallsOffAndIgnoresTheFrameRate(t *testing.T) {
	base := viewOf(vec{}, qcam.Angles{}, 5).Shot
	moved := func(impulse qcam.Impulse, scale, seconds float64, ticks int) float64 {
		c, shake, shot := qcam.DefaultShakeConfig(), qcam.Shake{}, base
		c.Scale = scale
		shake.Add(impulse)
		for range ticks {
			shot = shake.Update(c, base, seconds/float64(ticks))
		}
		return shot.Position.Sub(base.Position).Len() + shot.Forward().Sub(base.Forward()).Len()
	}
	blow := qcam.Impulse{Strength: 1, Seed: 7}
	far, other := blow, blow
	far.Position, other.Seed = vec{8, 0, 0}, 8
	want := moved(blow, 1, 0.1, 3)
	if want < 0.02 || math.Abs(moved(blow, 1, 0.1, 24)-want) > 1e-9 || math.Abs(moved(far, 1, 0.1, 3)-want/4) > 1e-4 ||
		moved(other, 1, 0.1, 3) == want || moved(blow, 0, 0.1, 3) != 0 || moved(blow, 1, 0.5, 3) != 0 {
		t.Errorf("a blow moves the view by %v", want)
	}
}

// everyPart is all of the shots' state. That it compiles with == shows that none holds a slice or a map.
type everyPart struct {
	shoulder   qcam.Shoulder
	lock       qcam.LockOn
	flick      qcam.Flick
	framing    qcam.Framing
	zones      qcam.ZoneTracker
	heading    qcam.Heading
	shake      qcam.Shake
	damping    qcam.Damping
	recentring qcam.Recentring
}

func (p *everyPart) update(scenery qcam.Scenery, at vec) (shots [4]qcam.Shot) {
	const dt = 1.0 / 60
	base := viewOf(p.damping.Update(qcam.DefaultDampingConfig(), at, false, 0, dt), qcam.Angles{}, 4)
	p.shoulder.Left = p.flick.Update(qcam.DefaultLockOnConfig(), qcam.Look{Mouse: mgl64.Vec2{at[0] * 90, 0}}, dt) > 0
	zone := p.zones.Update(qcam.DefaultZoneConfig(), []qcam.NearbyZone{{ID: 1, Distance: at[2]}})
	p.heading.Update(zone, p.recentring.Update(qcam.DefaultRecentringConfig(), 0, at, false, dt), at.Vec2())
	p.shake.Add(qcam.Impulse{Strength: at[0]})
	shots[0] = p.shoulder.Update(qcam.DefaultShoulderConfig(), base.Shot, at, scenery, dt)
	shots[1], _ = p.lock.Update(qcam.DefaultLockOnConfig(), base, at, qcam.Enemy{}, scenery, dt)
	shots[2], _ = p.framing.Update(qcam.DefaultFramingConfig(), []qcam.Subject{{Position: at, Weight: 1}, {Weight: 1}}, 2, scenery, dt)
	shots[3] = p.shake.Update(qcam.DefaultShakeConfig(), base.Shot, dt)
	return shots
}

func TestEveryPartReplaysFromACopyAndAllocatesNothing(t *testing.T) {
	scenery, _ := pillarHall()
	d, parts := dice{rand.New(rand.NewPCG(3, 3))}, everyPart{}
	if allocations := alloctest.Least(func() {
		for range 500 {
			saved, at := parts, d.point(3, 2)
			if parts.update(scenery, at) != saved.update(scenery, at) || parts != saved {
				t.Fatal("the copy differs")
			}
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
