package sim_test

import (
	"math"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
)

func TestAProgramsOwnCameraSystemDoesTheJobOfQuells(t *testing.T) {
	level := floorWith(t, wallBehind(3))
	for name, own := range map[string]func(r *rig, t *components.TrackingData){
		systems.Follow: func(r *rig, t *components.TrackingData) {
			orbit, arm := part(r, components.Orbit).State, part(r, components.Arm)
			t.Cut, t.Feet = !t.Started, components.Get(r.World(), r.player(), components.WorldTransform).Position
			t.Scenery = qcam.Scenery{World: components.Collision.Of(r.World()), Filter: qcam.Filter{Exclude: t.Exclude, Ignore: []uint64{uint64(r.player())}}}
			t.Centred = qcam.ArmShot(t.Feet.Add(arm.Offset), orbit.Angles, arm.Length, orbit.FOV)
			t.Desired, t.Shot, t.Ready, t.Started = t.Centred, t.Centred, true, true
		},
		systems.Blend: func(r *rig, t *components.TrackingData) {
			t.Shot, t.Ready = part(r, components.Manager).Update(components.Frame.Of(r.World()).DT)
		},
		systems.Guard: func(r *rig, t *components.TrackingData) {
			view := &part(r, components.Camera).View
			view.Shot = t.Shot
			*view = qcam.Guard(part(r, components.Guard).Config, *view, t.Chest(), t.Scenery).View
		},
	} {
		profile := map[string]string{systems.Follow: "shoulder", systems.Blend: "agile", systems.Guard: "guarded"}[name]
		plain, r := start(t, sim.Options{Level: level, Profile: profile}), start(t, sim.Options{Level: level, Profile: profile})
		for _, r := range []*rig{plain, r} {
			r.after(systems.Shake, func(donburi.World) { part(r, components.Tracking).Shot.FOV += 5 })
		}
		r.must(r.Schedule().InsertAfter(name, systems.System{Name: "own", Run: func(donburi.World) { own(r, part(r, components.Tracking)) }}))
		r.must(r.Schedule().Remove(name))
		for tick := range 30 {
			plain.Play("tick")
			r.Play("tick")
			if got, want := r.view(), plain.view(); got.Position.Sub(want.Position).Len() > 1e-6 || got.FOV != want.FOV || r.warnings() > 0 {
				t.Errorf("with its own %s, tick %d shows %v, not %v, and the log is %q", name, tick, got, want, r.log)
				break
			}
		}
	}
}

func TestAShotThatIsNotFiniteGetsOneWarningAndIsUndone(t *testing.T) {
	plain := start(t, sim.Options{Level: floorWith(t), Profile: "agile"})
	plain.Play("wait 0.1")
	for place, spoil := range map[string]func(r *rig){
		systems.Follow: func(r *rig) { part(r, components.Tracking).Centred.Pivot[0] = math.NaN() },
		systems.Blend:  func(r *rig) { part(r, components.Tracking).Shot.Position[1] = math.Inf(1) },
		systems.Fade:   func(r *rig) { part(r, components.Camera).View.FOV = math.NaN() },
	} {
		r := start(t, sim.Options{Loaded: plain.Scene(), Profile: "agile"})
		r.after(place, func(donburi.World) { spoil(r) })
		r.Play("wait 0.1")
		r.expect(r.view() == plain.view() && r.warnings() == 1 && strings.Contains(r.log.String(), "finite"), "after "+place+" it is undone; the log is "+r.log.String())
	}
}
