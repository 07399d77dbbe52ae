package qcam_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/checks/alloctest"
	"github.com/quell-go/quell/qcam"
)

// Each case passes with every stage, and fails without its own.
func TestEveryStageDoesItsJob(t *testing.T) {
	y := newYard(qcam.Space{}, vec{})
	y.level.Confiners = []qcam.Confiner{confinerAt(vec{30, 2, 0}, vec{6, 4, 6}, 0)}
	near := func(got, want float64) bool { return math.Abs(got-want) < 0.02 }
	open := vec{0, 0, -20}
	agile, backedUp := func(c *qcam.Camera) { *c = qcam.NewAgileCamera() }, qcam.CameraInput{Feet: vec{0, 0, 3.5}}
	type camera = qcam.Camera
	type view = qcam.View
	cases := map[string]struct {
		setup func(*camera)
		in    qcam.CameraInput
		step  vec  // of the feet, each tick
		solid bool // even what fades blocks
		ok    func(*camera, view) bool
	}{
		"profile": {in: qcam.CameraInput{Feet: vec{9, 0, -3}}, ok: func(c *camera, v view) bool { return near(v.ArmLength(), 2.5) }},
		"orbit":   {in: qcam.CameraInput{Feet: open, Mouse: mgl64.Vec2{-5, 0}}, ok: func(_ *camera, v view) bool { return near(v.Angles().Yaw, 90) }},
		"recentring": {
			setup: func(c *camera) {
				c.Recentring.Enabled, c.Recentring.Config.Delay, c.Recentring.Config.TurnSpeed = true, 0, 300
			},
			in: qcam.CameraInput{Feet: open, Velocity: vec{-5, 0, 0}}, ok: func(_ *camera, v view) bool { return v.Angles().Yaw > 89 },
		},
		"follow":  {in: qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return v.Pivot == open.Add(vec{0, 1.4, 0}) }},
		"damping": {in: qcam.CameraInput{Feet: open}, step: vec{5 * tick, 0, 0}, ok: func(_ *camera, v view) bool { return near(v.Pivot[0], 10-5*0.08) }},
		"shoulder": {
			setup: func(c *camera) { c.Shoulder.Config.Offset = 0.6 },
			in:    qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return near(v.Pivot[0], 0.6) },
		},
		"spring_arm": {in: qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return near(v.ArmLength(), 6) && near(v.Pivot[2], -20) }},
		"avoidance": {
			setup: func(c *camera) { c.Avoidance.Enabled, c.Avoidance.Config.CollisionBuffer = true, 1 },
			ok:    func(_ *camera, v view) bool { return near(v.ArmLength(), 3.6/math.Cos(math.Pi/12)-1) },
		},
		"lock_on": {
			setup: func(c *camera) { c.Locked = 99 },
			in:    qcam.CameraInput{Feet: vec{1, 0, -20}}, ok: func(_ *camera, v view) bool { return near(v.Angles().Yaw, -170) },
		},
		"aim": {in: qcam.CameraInput{Feet: open, Aim: true}, ok: func(_ *camera, v view) bool { return near(v.FOV, 60/1.3) }},
		"top_down": {
			setup: func(c *camera) { c.TopDown.Enabled = true },
			in:    qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return near(v.Angles().Pitch, -55) },
		},
		"side_on": {
			setup: func(c *camera) { c.SideOn.Enabled, c.SideOn.Config.Yaw = true, 90 },
			in:    qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return near(v.Angles().Yaw, 90) },
		},
		"cutaway": {
			setup: func(c *camera) { c.Cutaway.Enabled, _ = true, c.Submit(farMode(qcam.GuardLensOnly)) },
			ok:    func(c *camera, _ view) bool { return c.CutVolumes()[0].Open },
		},
		"framing": {
			setup: func(c *camera) { c.Framing.Enabled = true },
			in:    qcam.CameraInput{Feet: open, Subjects: []qcam.Subject{{Position: vec{3, 1, -20}, Radius: 1, Weight: 1}}},
			ok:    func(_ *camera, v view) bool { return near(v.Pivot[0], 3) },
		},
		"chase": {
			setup: func(c *camera) { c.Chase.Enabled, c.Chase.Config.Lag = true, 0.01 },
			in:    qcam.CameraInput{Feet: open, Facing: vec{-1, 0, 0}}, ok: func(_ *camera, v view) bool { return v.Angles().Yaw > 60 },
		},
		"orbit_shape": {
			setup: func(c *camera) {
				c.OrbitShape.Enabled, c.OrbitShape.Config.Clearance, c.Orbit.Config.Pitch = true, 1, 15
			},
			in: qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return v.Position[1] > 0.99 },
		},
		"composition": {
			setup: func(c *camera) { c.Composition.Enabled, c.Composition.Config.Screen[0] = true, -0.3 },
			in:    qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return v.Position[0] > 0.5 },
		},
		"first_person": {
			setup: func(c *camera) { c.FirstPerson.Enabled = true },
			in:    qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return near(v.Position.Sub(open).Len(), 1.6) },
		},
		"shots": {setup: func(c *camera) { c.Play("unknown") }, in: qcam.CameraInput{Feet: open}, ok: func(c *camera, _ view) bool {
			name, _ := c.Playing()
			return name == ""
		}},
		"sway": {
			setup: func(c *camera) { c.Sway.Enabled, c.Sway.Config.Frequency = true, 3 },
			in:    qcam.CameraInput{Feet: open}, ok: func(_ *camera, v view) bool { return math.Abs(v.Angles().Yaw) > 1e-3 },
		},
		"zones": {in: qcam.CameraInput{Feet: vec{-9, 0, 0}}, ok: func(_ *camera, v view) bool { return near(v.Position.Sub(vec{-14, 4, -6}).Len(), 0) }},
		"blend": {
			setup: func(c *camera) { _ = c.Submit(farMode(qcam.GuardLensOnly)) },
			ok:    func(_ *camera, v view) bool { return v.Position == vec{0, 2, 40} },
		},
		"look_ahead": {ok: func(_ *camera, v view) bool { return near(v.Position[2], 3.9-0.22) }},
		"detour":     {setup: agile, in: backedUp, ok: func(_ *camera, v view) bool { return v.Position.Sub(vec{0, 1.2, 3.5}).Len() > 1.2 }},
		"slim": { // the post that fades, made solid
			setup: func(c *camera) { agile(c); c.Slim.Config.Width = 0.35 }, in: qcam.CameraInput{Feet: vec{3, 0, -3}}, solid: true,
			ok: func(c *camera, v view) bool {
				return v.ArmLength() > 5.9 && c.Context.Shot.Position == v.Position && !near(v.Position[0], 3)
			},
		},
		"in_frame": {setup: agile, in: backedUp, ok: func(_ *camera, v view) bool {
			at, _ := v.Project(vec{0, 1.2, 3.5})
			return max(math.Abs(at[0]), math.Abs(at[1])) < 1 && v.Angles().Pitch < -20 && at != (mgl64.Vec2{})
		}},
		"shake": {
			in: qcam.CameraInput{Feet: open, Impulses: []qcam.Impulse{{Position: open, Strength: 1}}},
			ok: func(_ *camera, v view) bool { return math.Abs(v.Angles().Yaw) > 0.1 },
		},
		"confiner": {in: qcam.CameraInput{Feet: vec{30, 0, 0}}, ok: func(_ *camera, v view) bool { return near(v.Position[2], 2.98) }},
		"guard": {
			setup: func(c *camera) {
				c.LookAhead.Enabled, c.SpringArm.Enabled, c.SpringArm.Config.CollisionEnabled = false, true, false
			},
			ok: func(_ *camera, v view) bool { return v.Valid() && near(v.Position[2], 3.9-v.LensRadius()) },
		},
		"fade": {
			in: qcam.CameraInput{Feet: vec{3, 0, 0}},
			ok: func(c *camera, _ view) bool {
				return slices.Equal(c.Fades(), []qcam.Fade{{Owner: 5, Amount: 0.8, Goal: 0.8}})
			},
		},
	}
	for _, stage := range qcam.Stages() {
		test, ok := cases[stage.Name]
		if !ok {
			t.Fatalf("the stage %s has no case", stage.Name)
		}
		delete(cases, stage.Name)
		passes := func(stages []qcam.Stage) bool {
			c, in := qcam.NewGuardedCamera(), test.in
			if test.setup != nil {
				test.setup(&c)
			}
			in.Aspect, in.Level, in.Enemies = 16.0/9, y.level, y.enemies
			var shown qcam.View
			scenery := y.scenery()
			if test.solid {
				scenery.Filter.Exclude = 0
			}
			for range 120 {
				in.Feet = in.Feet.Add(test.step)
				shown = c.UpdateWith(stages, in, scenery, tick).View
			}
			return test.ok(&c, shown)
		}
		without := slices.DeleteFunc(qcam.Stages(), func(s qcam.Stage) bool { return s.Name == stage.Name })
		if with, without := passes(qcam.Stages()), passes(without); !with || without {
			t.Errorf("%s: passes with the stage: %v; without it: %v", stage.Name, with, without)
		}
	}
	for name := range cases {
		t.Errorf("the stage %s is gone", name)
	}
}

func TestARigIsGuardedWhereLookAheadCannotHelp(t *testing.T) {
	rig := qcam.NewRig(qcam.DefaultRigConfig())
	slot := boxes(vec{-1.1, 0, 0}, vec{2, 9, 99}, vec{1.1, 0, 0}, vec{2, 9, 99}) // 0.2 m wide
	if view := rig.Update(qcam.RigInput{Aspect: 16.0 / 9}, slot, tick); view.LensRadius() >= 0.1 || view.Issues != nil {
		t.Errorf("got %+v", view)
	}
}

func TestARigShowsWhatACameraWithItsPartsDoes(t *testing.T) {
	y, rig, c := newYard(qcam.Space{}, vec{}), qcam.NewRig(qcam.DefaultRigConfig()), qcam.NewCamera()
	c.Damping.Enabled, c.LookAhead.Enabled, c.Guard.Enabled = true, true, true
	rig.Config.LookAhead.HoldOverSteps = true
	for n := range yardTicks {
		in := y.input(n)
		got := rig.Update(qcam.RigInput{Feet: in.Feet, Look: qcam.Look{Mouse: in.Mouse}, Aspect: in.Aspect}, y.scenery(), tick)
		if want := c.Update(in, y.scenery(), tick); got.View != want.View {
			t.Fatalf("tick %d: got %+v, want %+v", n, got, want)
		}
	}
}

func TestACameraAllocatesNothingInAnySpace(t *testing.T) {
	for _, space := range spaces {
		y := newYard(space, vec{})
		c := y.camera(qcam.NewAgileCamera())
		all := []*qcam.Camera{&c, y.level.Profile("agile"), y.level.Profile("near")} // or a zone would note the changes as edits
		if count := alloctest.Least(func() {
			for n := range yardTicks {
				for _, c := range all {
					c.Avoidance.Enabled, c.Framing.Enabled = n > 800, n > 850
					c.Detour.Enabled, c.Slim.Enabled, c.InFrame.Enabled = n < 500, n < 500, n < 500
				}
				in := y.input(n)
				in.Subjects = subjects
				c.Steer(mgl64.Vec2{0, 1}, in, tick)
				c.Update(in, y.scenery(), tick)
			}
		}); count != 0 {
			t.Errorf("%+v: %d allocations", space, count)
		}
	}
}

var subjects = []qcam.Subject{{Radius: 1, Weight: 1}}

func TestBadInputHoldsTheViewAndIsNamed(t *testing.T) {
	nan := math.NaN()
	for field, spoil := range map[string]func(*qcam.Camera, *qcam.CameraInput){
		"input.feet":    func(_ *qcam.Camera, in *qcam.CameraInput) { in.Feet[0] = nan },
		"input.height":  func(_ *qcam.Camera, in *qcam.CameraInput) { in.Height = -1 },
		"aspect":        func(_ *qcam.Camera, in *qcam.CameraInput) { in.Aspect = 0 },
		"up":            func(_ *qcam.Camera, in *qcam.CameraInput) { in.Up[1] = nan },
		"arm.length":    func(c *qcam.Camera, _ *qcam.CameraInput) { c.Arm.Length = -1 },
		"target.height": func(c *qcam.Camera, _ *qcam.CameraInput) { c.Target.Height = 0 },
		"forward":       func(c *qcam.Camera, _ *qcam.CameraInput) { c.Space.Up = vec{0, 0, 1} },
	} {
		c, in := qcam.NewGuardedCamera(), qcam.CameraInput{Aspect: 2}
		before := c.Update(in, qcam.Scenery{}, tick)
		in.Feet[2] = 0.1
		spoil(&c, &in)
		if got := c.Update(in, qcam.Scenery{}, tick); got.View != before.View || got.Valid() || got.Issues[0].Field != field {
			t.Errorf("%s: got %+v", field, got)
		}
	}
}
