package qcam_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/qcam"
)

var (
	hairpin   = mustRail(false, vec{0, 3, -3}, vec{20, 3, -3}, vec{23, 3, 0}, vec{20, 3, 3}, vec{0, 3, 3})
	sequences = map[string]*qcam.Sequence{
		"level": {Takes: []qcam.Take{{Rail: hairpin, LookAtTarget: true, FOV: 60, BlendTime: 0.4}}},
		"show": {BlendOut: 0.9, Takes: []qcam.Take{
			{Rail: hairpin, LookAt: vec{9, 0, 0}, FOV: 50, Seconds: 1.01, Eased: true, BlendTime: 0.3},
			{Eye: vec{0, 9, 9}, LookAtTarget: true, FOV: 40, Seconds: 0.71, BlendTime: 0.5, Curve: qcam.EaseOut},
		}},
	}
	authored = qcam.Level{Sequence: func(name string) *qcam.Sequence { return sequences[name] }}
)

// curving is the input at a moment of a drive along a rising curve, with the stick held for a second.
func curving(seconds float64) qcam.CameraInput {
	sin, cos := math.Sincos(0.4 * seconds)
	in := qcam.CameraInput{Feet: vec{15 * sin, 1.5 * seconds, 15*cos - 15}, Facing: vec{cos, 0, -sin}, Aspect: 16.0 / 9, Level: authored}
	if seconds > 2.5+1e-9 && seconds < 3.5+1e-9 {
		in.Stick = mgl64.Vec2{0.6, -0.6}
	}
	return in
}

var features = map[string]func(*qcam.Camera){
	"rail":         func(c *qcam.Camera) { c.Play("level") },
	"sequence":     func(c *qcam.Camera) { c.Play("show") },
	"composition":  func(c *qcam.Camera) { c.Composition.Enabled, c.Orbit.Config.StickSpeed = true, 0 },
	"orbit shape":  func(c *qcam.Camera) { c.OrbitShape.Enabled = true },
	"stick":        func(c *qcam.Camera) { c.Stick.Enabled = true },
	"first person": func(c *qcam.Camera) { c.FirstPerson.Enabled = true },
	"chase":        func(c *qcam.Camera) { c.Chase.Enabled, c.Chase.Config.Delay = true, 0.25 },
	"sway":         func(c *qcam.Camera) { c.Sway.Enabled = true },
	"blends": func(c *qcam.Camera) {
		c.FirstPerson.Enabled, c.Blends.Enabled, c.Blends.Config = true, true, qcam.BlendsConfig{Curve: "linear", Pairs: "orbit > first_person = 3"}
	},
	"recoil": func(c *qcam.Camera) {
		c.Shake.Enabled = true
		c.Shake.State.Add(qcam.Impulse{Strength: 1, Direction: vec{0, 0, 1}})
	},
}

// drive returns the view at each tenth of a second. between runs before each tick.
func drive(hz int, setUp, between func(*qcam.Camera)) (views []qcam.View) {
	c := qcam.NewCamera()
	c.Update(curving(0), qcam.Scenery{}, 0)
	setUp(&c)
	for tick := 0; tick <= 5*hz; tick++ {
		between(&c)
		if view := c.Update(curving(float64(tick)/float64(hz)), qcam.Scenery{}, float64(min(tick, 1))/float64(hz)); tick%(hz/10) == 0 {
			views = append(views, view.View)
		}
	}
	return views
}

func TestDirectingIsTheSameAtAnyRateAndAcrossASave(t *testing.T) {
	idle := func(*qcam.Camera) {}
	reload := func(c *qcam.Camera) {
		data, _ := c.MarshalBinary()
		if err := c.UnmarshalBinary(data); err != nil {
			t.Fatal(err)
		}
	}
	if testing.Short() {
		reload = idle // saving on every tick is most of the time
	}
	for name, setUp := range features {
		slow := drive(30, setUp, idle)
		if slices.Equal(slow, drive(30, idle, idle)) || !slices.Equal(slow, drive(30, setUp, reload)) {
			t.Errorf("%s does nothing, or changes when it is saved", name)
		}
		for _, hz := range []int{60, 240} {
			for i, view := range drive(hz, setUp, idle) {
				if gap := view.Position.Sub(slow[i].Position).Len() + view.Forward().Sub(slow[i].Forward()).Len(); gap > 0.01 {
					t.Errorf("%s at %d Hz is %.3f m from 30 Hz after %.1f s", name, hz, gap, float64(i)/10)
					break
				}
			}
		}
	}
}

func TestDirectingAllocatesNothing(t *testing.T) {
	for name, setUp := range features {
		c, seconds := qcam.NewGuardedCamera(), 0.0
		setUp(&c)
		if n := testing.AllocsPerRun(200, func() {
			seconds += tick
			c.Update(curving(seconds), qcam.Scenery{}, tick)
		}); n > 0 {
			t.Errorf("%s allocates %g times a tick", name, n)
		}
	}
}

func TestALevelRailKeepsToItsBranch(t *testing.T) {
	c := qcam.NewCamera()
	c.Play("level")
	var view qcam.Guarded
	for i := range 300 { // across from one branch to the other
		view = c.Update(qcam.CameraInput{Feet: vec{5, 0, float64(i)/50 - 3}, Aspect: 1, Level: authored}, qcam.Scenery{}, tick)
	}
	if math.Abs(view.Position[0]-5) > 0.5 || view.Position[2] > -2 {
		t.Errorf("the eye is at %v", view.Position)
	}
}

func TestCompositionKeepsThePivotInItsZones(t *testing.T) {
	c := qcam.NewCamera()
	c.Composition.Enabled, c.Composition.Config.Screen, c.Composition.Config.Lead = true, mgl64.Vec2{-0.2, 0.1}, 0
	place := func(x float64) mgl64.Vec2 {
		at, _ := c.Update(qcam.CameraInput{Feet: vec{x, 0, 0}, Aspect: 2}, qcam.Scenery{}, tick).Project(vec{x, 1.4, 0})
		return at
	}
	if at := place(0); at.Sub(mgl64.Vec2{-0.2, 0.1}).Len() > 1e-9 {
		t.Errorf("it starts at %v", at)
	}
	eye := c.Context.View.Position
	place(0.4)
	if c.Context.View.Position.Sub(eye).Len() > 1e-9 {
		t.Error("the view follows inside the dead zone")
	}
	for i := range 60 {
		if at := place(2 * float64(i)); i == 59 && math.Abs(at[0]-0.3) > 1e-9 {
			t.Errorf("at 120 m/s it is at %v, not at the hard limit", at)
		}
	}
	c.Composition.Config.Lead = 1.5
	for i := range 200 {
		if at := place(118 + float64(i)/20); i == 199 && at[0] > -0.4 {
			t.Errorf("walking right with a lead, it is at %v", at)
		}
	}
}

func TestAShapedOrbitKeepsOffTheGroundAndZoomsByLength(t *testing.T) {
	c := qcam.NewCamera()
	c.OrbitShape.Enabled, c.OrbitShape.Config.WheelSetsLength, c.Orbit.Config.MaxPitch = true, true, 70
	for i := range 90 {
		view := c.Update(qcam.CameraInput{Wheel: -1, Aspect: 1}, qcam.Scenery{}, tick)
		if i == 89 && (math.Abs(view.ArmLength()-12) > 1e-3 || view.FOV != 60) {
			t.Errorf("the wheel gave %g m and %g°", view.ArmLength(), view.FOV)
		}
	}
	for range 100 {
		if view := c.Update(qcam.CameraInput{Mouse: mgl64.Vec2{0, -7}, Aspect: 1}, qcam.Scenery{}, tick); view.Position[1] < 0.4 {
			t.Fatalf("the eye is %g m up at %v", view.Position[1], view.Angles())
		}
	}
}

func TestTheStickIsSoftAndTheMouseDirect(t *testing.T) {
	c := qcam.NewCamera()
	c.Stick.Enabled = true
	turn := func(in qcam.CameraInput, seconds float64) qcam.Angles {
		in.Aspect = 1
		before := c.Update(in, qcam.Scenery{}, 0).Angles()
		after := c.Update(in, qcam.Scenery{}, seconds).Angles()
		return qcam.Angles{Yaw: after.Yaw - before.Yaw, Pitch: after.Pitch}
	}
	half := qcam.CameraInput{Stick: mgl64.Vec2{0.575, 0}} // half way from the dead zone
	if got, want := turn(half, 1).Yaw, -150*math.Pow(0.5, 1.8)*0.9; math.Abs(got-want) > 0.01 {
		t.Errorf("half a tilt turns %g° in a second, want %g", got, want)
	}
	turn(qcam.CameraInput{}, 1)
	if got := turn(qcam.CameraInput{Mouse: mgl64.Vec2{100, 0}}, tick).Yaw; math.Abs(got+15) > 1e-6 {
		t.Errorf("100 pixels turn %g°", got)
	}
	if got := turn(qcam.CameraInput{Stick: mgl64.Vec2{0, -1}}, 0.4).Pitch; got < 18 || got > 19.9 {
		t.Errorf("the pitch is %g°, and should be easing into 20°", got)
	}
}

func TestRecoilKicksOneWayAndThePlayerCanTurnShakeOff(t *testing.T) {
	for _, scale := range []float64{1, 0} {
		c := qcam.NewCamera()
		c.Shake.Enabled, c.Sway.Enabled, c.Preferences.ShakeScale = true, scale == 0, scale
		rest := c.Update(qcam.CameraInput{Aspect: 1}, qcam.Scenery{}, tick)
		kicked := c.Update(qcam.CameraInput{Aspect: 1, Impulses: []qcam.Impulse{{Strength: 1, Direction: vec{0, 0, 1}}}}, qcam.Scenery{}, 0.05)
		moved := kicked.Position.Sub(rest.Position)
		if scale == 0 && kicked.View != rest.View || scale == 1 && (moved[2] < 0.05 || moved[0] != 0 || kicked.Angles().Pitch < -14.5) {
			t.Errorf("at a scale of %g it moved %v, to %v", scale, moved, kicked.Angles())
		}
	}
}

func TestAShotStopsAtWhatTheEyeSeesPast(t *testing.T) {
	view := qcam.View{Shot: qcam.Shot{Pose: qcam.Pose{Position: vec{1, 0, 4}, Rotation: mgl64.QuatIdent()}}}
	wall, post, behind := []vec{{0, 0, -11}, {40, 9, 2}}, []vec{{0, 0, -2}, {1, 9, 2}}, []vec{{1, 0, 2}, {1, 1, 1}}
	open := qcam.AimAt(view, vec{}, 50, boxes(slices.Concat(wall, behind)...))
	cut := qcam.AimAt(view, vec{}, 50, boxes(slices.Concat(wall, post)...))
	if open.Obstructed || open.Hit.Sub(vec{1, 0, -10}).Len() > 0.01 || !cut.Obstructed || cut.Seen != open.Seen || cut.Hit.Sub(vec{0.1, 0, -1}).Len() > 0.01 {
		t.Errorf("in the open %+v, and behind a post %+v", open, cut)
	}
}
