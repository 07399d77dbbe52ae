package sim_test

import (
	"math"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/sim"
)

func TestEverySceneStartsAtFullLengthBehindThePlayer(t *testing.T) {
	for _, scene := range []string{"world", "arena"} {
		r := start(t, sim.Options{Scene: scene})
		r.Play("tick")
		sin, cos := math.Sincos(15 * math.Pi / 180)
		r.near("the eye's error", r.view().Position.Sub(vec{0, 1.4 + 6*sin, 6 * cos}).Len(), 0, 1e-9)
		r.near("the forward error", r.view().Forward().Sub(vec{0, -sin, -cos}).Len(), 0, 1e-9)
	}
}

func TestClearanceIsKeptFromAWallAndLengthReturnsAtOnce(t *testing.T) {
	r := onFloor(t, wallBehind(3))
	r.Play(lookLevel)
	for _, clearance := range []float64{0, 0.3} {
		part(r, components.Arm).Clearance = clearance
		r.Play("tick")
		r.near("the arm", r.arm(), 3-0.3-clearance, 1e-9)
	}
	r.Play("mouse 1200 0; tick")
	r.near("the arm once clear", r.arm(), 6, 1e-9)
}

func TestAProbeThatStartsOverlappingSitsOnThePivot(t *testing.T) {
	r := onFloor(t, wallBehind(0.5))
	part(r, components.Arm).ProbeRadius = 0.6
	r.AfterTick = func() { r.near("the arm", r.arm(), 0, 0) }
	r.Play(click + "mouse 2400 0; wait 1")
}

func TestWhatTheSweepPassesThrough(t *testing.T) {
	at := vec{0, 1.4, 3}
	for name, c := range map[string]struct {
		want  float64
		setUp func(r *rig)
	}{
		"scenery":              {2.18, func(r *rig) { r.ball(at, components.LayerScenery) }},
		"one excluded layer":   {6, func(r *rig) { r.ball(at, components.LayerScenery|components.LayerPlayer) }},
		"a sensor":             {6, func(r *rig) { components.Get(r.World(), r.ball(at, 1), components.Collider).Sensor = true }},
		"a grandchild":         {6, func(r *rig) { r.must(adopt(r, r.player(), components.Spawn(r.World()), r.ball(at, 1))) }},
		"a parent, no body":    {2.18, func(r *rig) { siblings(r, at) }},
		"the rest of its body": {6, func(r *rig) { components.Ensure(r.World(), siblings(r, at), components.Body) }},
	} {
		t.Run(name, func(t *testing.T) {
			r := onFloor(t)
			c.setUp(r)
			r.Play(lookLevel)
			r.near("the arm", r.arm(), c.want, 1e-9)
		})
	}
}

// adopt makes each entity the child of the one before.
func adopt(r *rig, chain ...donburi.Entity) (err error) {
	for i := 1; i < len(chain) && err == nil; i++ {
		err = relations.SetParent(r.World(), chain[i], chain[i-1])
	}
	return err
}

// siblings points the camera at a seat that shares a parent with a ball, and returns the parent.
func siblings(r *rig, at vec) donburi.Entity {
	parent, seat := r.ball(vec{0, 0, -9}, 1), r.ball(vec{0, 0, 9}, components.LayerPlayer)
	components.Get(r.World(), seat, components.Collider).Sensor = true
	r.must(adopt(r, parent, seat))
	r.must(adopt(r, parent, r.ball(at.Add(vec{0, 0, 9}), 1)))
	r.must(relations.SetTarget(r.World(), r.camera(), seat))
	return parent
}

func TestBadLiveValuesHoldThePoseAndWarnOnce(t *testing.T) {
	for name, spoil := range map[string]func(r *rig){
		"arm.length":       func(r *rig) { part(r, components.Arm).Length = -1 },
		"arm.probe_radius": func(r *rig) { part(r, components.Arm).ProbeRadius = 0 },
		"arm.offset":       func(r *rig) { part(r, components.Arm).Offset[1] = math.NaN() },
		"arm.clearance":    func(r *rig) { part(r, components.Arm).Clearance = math.Inf(1) },
		"no target":        func(r *rig) { r.must(relations.SetTarget(r.World(), r.camera(), components.Spawn(r.World()))) },
	} {
		r := onFloor(t)
		r.Play(click)
		before := r.view()
		spoil(r)
		r.Play("down w; mouse 300 0; wait 1")
		r.expect(r.view() == before, name+" holds the view")
		r.expect(strings.Count(r.log.String(), "\n") == 1 && strings.Contains(r.log.String(), name), "one warning names "+name+": "+r.log.String())
	}
}

func TestOrbitAndZoom(t *testing.T) {
	r := onFloor(t)
	r.Play("mouse 100 100; wheel 2; stick right 1 0; tick; stick right 0 0")
	r.expect(r.view().Angles().Yaw == 0 && r.view().FOV == 60, "a free cursor turns nothing")
	r.Play(click + "mouse 100 40; wheel 2; tick")
	r.near("yaw", r.view().Angles().Yaw, -15, 1e-9)
	r.near("pitch", r.view().Angles().Pitch, -21, 1e-9)
	r.near("fov", r.view().FOV, 50, 0)
	r.near("the arm", r.arm(), 6, 1e-9)
	r.Play("stick right 0.1 0.1; wait 1; stick right -1 0; wait 2; stick right 0 0; mouse 0 9999; wheel -99; tick")
	r.near("the wrapped yaw", r.view().Angles().Yaw, -75, 1e-6)
	r.near("the lowest pitch", r.view().Angles().Pitch, -40, 1e-9)
	r.near("the widest fov", r.view().FOV, 90, 0)
}

func TestPushingAgainstAVerticalPitchNeverFlips(t *testing.T) {
	r := onFloor(t)
	config := &part(r, components.Orbit).Config
	config.MinPitch, config.MaxPitch = -90, 90
	r.AfterTick = func() { r.near("the change of right", r.view().Right().Sub(vec{1, 0, 0}).Len(), 0, 1e-9) }
	r.Play(click + "mouse 0 5000; wait 1")
	r.near("forward", r.view().Forward()[1], -1, 1e-9)
	r.Play("mouse 0 -5000; wait 1")
	r.near("forward", r.view().Forward()[1], 1, 1e-9)
}

func TestThePlayerHoldsStillOnScreenAt144Hz(t *testing.T) {
	r := onFloor(t, block("box", vec{-3, 0, 0}, vec{1, 3, 200}))
	r.Hz = 144
	for _, keys := range []string{"down w", "down a"} { // straight, then along the wall
		r.AfterTick = nil
		r.Play(keys + "; wait 1.5")
		last, lastStep := r.feet(), -1.0
		want, _ := r.view().Project(last)
		r.AfterTick = func() {
			got, _ := r.view().Project(r.feet())
			r.near("drift on screen", got.Sub(want).Len(), 0, 1e-9)
			step := r.feet().Sub(last).Len()
			r.expect(lastStep < 0 || math.Abs(step-lastStep) < 1e-6, "every frame moves as far as the last")
			last, lastStep = r.feet(), step
		}
		r.Play("wait 1")
	}
}

func TestHarmlessExtremes(t *testing.T) {
	r := onFloor(t)
	r.Play(click + "down w; stick right 1 1; tick 1e300; size 0 0; tick 0; mouse 1e9 -1e9; tick")
	r.expect(r.view().Valid() && r.view().Aspect == 1280.0/720 && r.feet().Len() < 2 && r.feet()[1] == 0, "nothing is harmed")
	in := components.Frame.Of(r.World()).Input
	in.Mouse[0], in.Wheel, in.LeftStick[1] = math.NaN(), math.Inf(1), math.NaN()
	r.Tick(math.NaN(), in)
	r.Tick(0.1, in)
	r.expect(r.view().Valid() && r.log.Len() == 0, "NaN input is ignored")
}
