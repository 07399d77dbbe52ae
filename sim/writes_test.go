package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/sim"
)

func (r *rig) warnings() int { return strings.Count(r.log.String(), "warning:") }

func (r *rig) editCamera(edit func(*qcam.Camera)) { components.EditCamera(r.World(), r.camera(), edit) }

func TestAWriteToTheShotIsShownOrRefusedAtEveryPlace(t *testing.T) {
	names, level := systems.NewSchedule().Names(), floorWith(t)
	between := func(place, first, last string) bool {
		return slices.Contains(names[slices.Index(names, first):slices.Index(names, last)+1], place)
	}
	for what, write := range map[string]struct {
		shot  func(r *rig) *qcam.Shot
		shown func(place string) bool
	}{
		"Shot": {func(r *rig) *qcam.Shot { return &part(r, components.Tracking).Shot }, func(place string) bool {
			return between(place, systems.Follow, systems.Composition) || between(place, systems.Blend, systems.Events)
		}},
		"View": {func(r *rig) *qcam.Shot { return &part(r, components.Camera).View.Shot }, func(place string) bool {
			return between(place, systems.Guard, systems.Events)
		}},
	} {
		for _, profile := range []string{"tracking", "shoulder", "agile"} {
			plain := start(t, sim.Options{Level: level, Profile: profile})
			plain.Play("wait 0.1")
			for _, place := range names {
				r := start(t, sim.Options{Loaded: plain.Scene(), Profile: profile})
				r.after(place, func(donburi.World) { write.shot(r).Position[1] += 0.5 })
				r.Play("wait 0.1")
				rise, warnings := 0.0, 1
				if write.shown(place) {
					rise, warnings = 0.5, 0
				}
				if got := r.view().Position.Y() - plain.view().Position.Y(); math.Abs(got-rise) > 1e-9 || r.warnings() != warnings {
					t.Errorf("%s, written after %s under %s, rose by %v, not %v, and the log is %q", what, place, profile, got, rise, r.log)
				}
			}
		}
	}
}

func TestAWriteAfterTheGuardIsGuarded(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t, wallBehind(8)), Profile: "guarded"})
	r.after(systems.Events, func(donburi.World) { part(r, components.Tracking).Shot.Position[2] += 5 })
	r.Play("wait 0.1")
	r.near("the eye, before the wall", r.view().Position.Z(), 7.85, 0.05)
}

func TestWritesThroughEditCameraLastOrAreRefused(t *testing.T) {
	r := start(t, sim.Options{Level: floorWith(t, "[[dummy]]\nat = [3, 0, -8]"), Profile: "agile"})
	enemy, _ := components.First(r.World(), components.Enemy)
	r.Play(click)
	r.editCamera(func(c *qcam.Camera) { c.Locked, c.ZoomSpeed = uint64(enemy), 2 })
	r.Play("wheel 1; wait 0.5")
	locked, _ := relations.Lock(r.World(), r.camera())
	r.expect(locked == enemy && part(r, components.Manager).Shown() == "camera.lock_on", "it is locked on")
	r.near("the field of view", part(r, components.Orbit).State.FOV, 58, 1e-9)
	r.editCamera(func(c *qcam.Camera) { c.Locked = 0 })
	r.Play("wait 1")
	locked, _ = relations.Lock(r.World(), r.camera())
	r.expect(locked == donburi.Null && r.warnings() == 0, "it has let go, with no warning")

	eye := r.view().Position
	for word, write := range map[string]func(*qcam.Camera){
		"Preferences": func(c *qcam.Camera) { c.Preferences.InvertY = true },
		"Shift":       func(c *qcam.Camera) { c.Shift(vec{100, 0, 0}) },
	} {
		r.log.Reset()
		r.editCamera(write)
		r.Play("wait 0.1")
		r.expect(r.warnings() == 1 && strings.Contains(r.log.String(), word), word+" is refused once")
		r.near("the eye's move", r.view().Position.Sub(eye).Len(), 0, 1e-3)
	}
	r.log.Reset()
	r.Play("set invert_y on; wait 0.1; set invert_y off; set invert_x on; wait 0.1")
	r.expect(r.warnings() == 0, "the player's own change is no mistake")
}

func TestOrdinaryMistakesGetOneWarning(t *testing.T) {
	for word, mistake := range map[string]func(r *rig){
		"Appearance but no Transform": func(r *rig) {
			components.Spawn(r.World(), components.With(components.Appearance, components.AppearanceData{Shape: collide.Sphere(1)}))
		},
		"Intent is not finite": func(r *rig) {
			r.after(systems.Movement, func(w donburi.World) { components.Get(w, r.player(), components.Intent).Move = vec{}.Normalize() })
		},
		"Height is not that of its Collider": func(r *rig) { components.Get(r.World(), r.player(), components.Character).Config.Height = 1 },
	} {
		r := onFloor(t)
		mistake(r)
		r.Hz = 144 // most ticks have no physics step
		r.Play("wait 0.5")
		r.expect(r.warnings() == 1 && strings.Contains(r.log.String(), word), "the log says once: "+word+"; it is "+r.log.String())
	}
}
