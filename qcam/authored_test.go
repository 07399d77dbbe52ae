package qcam_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

func TestATakeComesAndGoesRoundTheTarget(t *testing.T) {
	atEachRate(t, func(newFilm func() *film) {
		for _, eye := range []vec{{0, 1.6, -3}, {0.3, 1, -2}, {-1, 3, -9}, {4, 1.6, 0}} {
			f := newFilm()
			f.play(0.1, nil)
			f.author(qcam.Take{Eye: eye, LookAtTarget: true, FOV: 60, Seconds: 1, BlendTime: 0.8})
			f.play(2.5, func(now float64) {
				gap := f.view.Position.Sub(vec{0, 1.6, 0}).Len()
				f.require(gap > 1.5 && f.shows(f.chest()) && f.speed < 60, "from %v, at %.2f s: %.2f m from the head, at %.0f m/s", eye, now, gap, f.speed)
			})
			f.near("the arm", f.view.ArmLength(), 6, 1e-6)
		}
	})
}

func TestATakeCutsAcrossAWall(t *testing.T) {
	atEachRate(t, func(newFilm func() *film) {
		f, eye := newFilm(), vec{3, 2, -14}
		f.wallAt(-7)
		f.play(0.1, nil)
		home := f.view.Position
		f.author(qcam.Take{Eye: eye, LookAt: vec{0, 1, -20}, FOV: 60, Seconds: 1, BlendTime: 0.6})
		f.play(2, func(now float64) {
			want := map[bool]vec{true: eye, false: home}[now < 1+f.dt/2]
			f.require(f.view.Position.Sub(want).Len() < 1e-6, "at %.2f s the eye is at %.2f", now, f.view.Position)
		})
	})
}

func TestALevelRailTakesABendSmoothly(t *testing.T) {
	bend := mustRail(false, vec{-20, 4, 7}, vec{-10, 4, 7}, vec{0, 4, 7}, vec{6, 4, 6}, vec{7, 4, 0}, vec{7, 4, -10}, vec{7, 4, -20})
	atEachRate(t, func(newFilm func() *film) {
		for _, velocity := range []vec{{3.4, 0, -3.4}, {1.5, 0, -1.5}, {3, 0, -4}, {5, 0, -5}} {
			f, before := newFilm(), 0.0
			f.in.Feet = vec{-8, 0, 4}
			f.author(qcam.Take{Rail: bend, LookAtTarget: true, FOV: 60})
			f.play(0.5, nil)
			f.play(13/velocity[0], func(now float64) {
				gap := f.view.Position.Sub(f.chest()).Len()
				f.require(f.speed < 12 && math.Abs(f.speed-before) < 2 && gap < 15, "%v, %.2f s: from %.1f to %.1f m/s, %.1f m away", velocity, now, before, f.speed, gap)
				f.in.Feet, before = f.in.Feet.Add(velocity.Mul(f.dt)), f.speed
			})
			f.play(3, nil)
			f.near("the eye, level at last", f.view.Position[2], f.in.Feet[2], 0.3)
		}
	})
}

func TestShakeAndTakesKeepTheWorldsTime(t *testing.T) {
	for name, start := range map[string]func(*film){
		"shake": func(f *film) { f.in.Impulses = []qcam.Impulse{{Strength: 1}} },
		"sway":  func(f *film) { f.Sway.Enabled = true },
		"take": func(f *film) {
			f.author(qcam.Take{Rail: hairpin, LookAtTarget: true, FOV: 50, Seconds: 3, BlendTime: 1})
		},
	} {
		atEachRate(t, func(newFilm func() *film) {
			f, slow := newFilm(), newFilm()
			slow.in.TimeScale = 0.25
			for seconds, each := range map[float64]*film{1.0 / 6: f, 4.0 / 6: slow} {
				each.play(0.1, nil)
				start(each)
				each.play(seconds, nil)
			}
			f.near(name+", from its place in slow time", f.view.Position.Sub(slow.view.Position).Len(), 0, 1e-6)
			held := f.view
			f.in.Paused = true
			f.play(1, func(float64) {
				f.require(f.speed < 1e-6 && f.view.Forward().Sub(held.Forward()).Len() < 1e-9, "the %s goes on in a pause", name)
			})
			if f.in.Stick[0] = -1; name != "take" {
				f.play(0.5, nil)
				f.near("the stick's turn", f.view.Angles().Yaw-held.Angles().Yaw, 75, 0.01)
			}
		})
	}
}

func TestAFlickIsMeasuredAfterSensitivity(t *testing.T) {
	atEachRate(t, func(newFilm func() *film) {
		for _, c := range []struct {
			sensitivity, pixels float64
			want                uint64
		}{{0.125, 100, 7}, {0.125, 600, 8}, {4, 20, 8}} {
			f := newFilm()
			f.Preferences.MouseSensitivity, f.Locked, f.in.Mouse = c.sensitivity, 7, mgl64.Vec2{c.pixels, 0}
			f.in.Enemies = []qcam.Enemy{{Owner: 7, Position: vec{0, 1, -6}}, {Owner: 8, Position: vec{5, 1, -5}}}
			f.play(f.dt, nil)
			f.require(f.Locked == c.want, "%+v: locked on to %d", c, f.Locked)
		}
	})
}

func TestALockHoldsAGiantFromHeadToFeet(t *testing.T) {
	atEachRate(t, func(newFilm func() *film) {
		for _, height := range []float64{4, 6, 12, 30} {
			f := newFilm()
			f.in.Enemies = []qcam.Enemy{{Owner: 7, Position: vec{0, 0.58 * height, -17}, Radius: 0.47 * height}}
			f.play(0.1, nil)
			f.in.LockOn = true
			f.play(1, nil)
			f.play(5, func(now float64) {
				f.require(f.Locked == 7 && f.view.FOV < 80 && f.shows(f.in.Feet) && f.shows(vec{0, height, -17}),
					"%g m tall, at %.2f s: locked on to %d, at %.0f° from %.1f", height, now, f.Locked, f.view.FOV, f.view.Position)
				f.in.Feet[2] = max(-5*now, -16.6+0.21*height)
			})
		}
	})
}

func TestChaseTurnsSlowlyUnderAHeldStick(t *testing.T) {
	for _, hz := range []float64{30, 144} {
		before := 0.0
		for stick := 0.0; stick <= 180; stick += 2 {
			c := qcam.NewCamera()
			c.Chase.Enabled = true
			for range int(hz) { // the mount goes where the stick points on the screen
				c.Update(qcam.CameraInput{Aspect: 2, Facing: qcam.Angles{Yaw: c.Orbit.State.Yaw + stick}.Forward()}, qcam.Scenery{}, 1/hz)
			}
			rate := c.Orbit.State.Yaw
			if rate >= 60 || math.Abs(rate-before) > 4 || stick == 90 && rate < 45 || stick == 180 && rate != 0 {
				t.Fatalf("with the stick at %g°, the view turns at %.1f°/s, after %.1f", stick, rate, before)
			}
			before = rate
		}
	}
}
